import { expect, it } from "vitest";
import { credentialsIn } from "./credentials.js";

const VALUE = "dummy-value-1";
const BASE64 = `/${"Ab1+".repeat(10)}`;

it.each([
  ["GITHUB_TOKEN", VALUE, [VALUE]],
  ["X-Api-Key", VALUE, [VALUE]],
  ["APIKEY", VALUE, [VALUE]],
  ["PGPASSWORD", VALUE, [VALUE]],
  ["clientSecret", BASE64, [BASE64]],
  ["Authorization", `Bearer ${VALUE}`, [VALUE]],
  ["DATABASE_URL", "postgres://me:dummy%40value-1@db.example/a", ["dummy%40value-1", "dummy@value-1"]],
  ["", `https://a.example/mcp?region=somewhere-far-away&api_key=${VALUE}`, [VALUE]],
  ["TOKEN", "eleven-char", []],
  ["KEYBOARD_MONKEY", VALUE, []],
  ["TOKENIZER", VALUE, []],
  ["SSH_KEY", "/home/me/.ssh/id_ed25519", []],
  ["KEY_FILE", "C:\\keys\\signing", []],
  ["GOOGLE_APPLICATION_CREDENTIALS", "service-account.json", []],
])("finds the credentials in %s=%s", (name, value, expected) => {
  expect(credentialsIn([[name, value]])).toEqual(expected);
});
