export { type PostgresOptions, postgresStore } from "./store/postgres.js";
