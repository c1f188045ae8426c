import { wordsOf } from "../../contract/text.js";

const MIN_LENGTH = 12;
const SECRET_WORD = /(token|secret|password|passwd|passphrase|authorization|credential)s?$|^(api|access)?keys?$|^pat$/;
const SCHEME = /^(bearer|basic|token|bot)\s+/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const URL_PARAMETER = /[?&]([\w-]+)=([^\s&#]+)/g;

const namesSecret = (name: string): boolean => wordsOf(name).some((word) => SECRET_WORD.test(word));

/** Whether a secret is too long to turn up in honest arguments by chance. */
export const longEnough = (secret: string): boolean => secret.length >= MIN_LENGTH;

function isFilePath(value: string): boolean {
  // One Base64 key in 64 starts with a slash.
  if (/^[A-Za-z\d+/=]{32,}$/.test(value) && /[A-Z]/.test(value) && /\d/.test(value)) return false;
  return /^(\.{0,2}|~|[A-Za-z]:)[\\/]/.test(value) || /\.(json|pem|key|p8|p12|txt)$/.test(value);
}

function bothSpellings(encoded: string): string[] {
  try {
    return [encoded, decodeURIComponent(encoded)];
  } catch {
    return [encoded];
  }
}

function secretsInUrl(value: string): string[] {
  if (!value.includes("://")) return [];
  const passwords = [...value.matchAll(URL_PASSWORD)].map(([, password = ""]) => password);
  const keys = [...value.matchAll(URL_PARAMETER)].map(([, name = "", key = ""]) => (namesSecret(name) ? key : ""));
  return [...passwords, ...keys].flatMap(bothSpellings);
}

/** The credentials among named values: those whose names say so, and those inside URLs. */
export function credentialsIn(values: Iterable<readonly [name: string, value: string]>): string[] {
  const found = [...values].flatMap(([name, value]) => {
    const bare = value.trim().replace(SCHEME, "");
    return namesSecret(name) && !isFilePath(bare) ? [bare, ...secretsInUrl(value)] : secretsInUrl(value);
  });
  return [...new Set(found)].filter(longEnough);
}
