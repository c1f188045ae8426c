export { type SqliteOptions, sqliteStore } from "./store/sqlite.js";
