import { describe, test } from "vitest";

/** `describe` for tests that need a program from the system. Without it they are skipped with a note, and fail in CI. */
export function describeWith(program: string, isInstalled: boolean) {
  if (isInstalled) return describe;
  return (name: string, _tests: () => void) =>
    test(name, ({ skip }) => {
      if (process.env.CI) throw new Error(`${program} is missing, and CI must not skip tests.`);
      console.warn(`Skipped "${name}": ${program} is not installed.`);
      skip(`${program} is not installed`);
    });
}
