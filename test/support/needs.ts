import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { shared } from "../../scripts/workspace.mjs";

export const SHARED = shared;

/** For `describe.runIf`. What is absent skips the tests with advice, except in CI, where it fails them. */
export function needs(present: unknown, advice: string) {
  if (present) return true;
  if (process.env.CI === "true") throw new Error(`Missing in CI: ${advice}`);
  console.warn(`Skipped: ${advice}`);
  return false;
}

/** A bare clone has no shared folder, even in CI. One that is there must hold all that the tests need. */
export function needsShared(path: string, what: string) {
  if (!existsSync(SHARED)) return false;
  return needs(existsSync(join(SHARED, path)), `put ${what} in $HOTCORNER_SHARED/${path} (see docs/contributing.md)`);
}

/** The first of these programs that is on PATH or in one of the other folders. */
export function findProgram(names: string[], otherFolders: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...otherFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
