import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent } from "@hotcorner/rules";
import { whyTooLarge } from "@hotcorner/scorebook";
import type { readLog } from "@hotcorner/scorebook/reading/read-log";
import { BadInput } from "../bad-input";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "a file stands where a folder is needed",
  EEXIST: "a file stands where a folder is needed",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Runs a step that touches the disk, and makes its failure the user's to mend. */
export function onDisk<T>(doing: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot ${doing}: ${CAUSES[code ?? ""] ?? message}.`);
  }
}

/** A folder stands for the logs in it, in the order of their numbers. */
export function logPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!onDisk(`read ${path}`, () => statSync(path).isDirectory())) return [path];
    const names = onDisk(`read ${path}`, () => readdirSync(path)).filter((name) => /^[^.].*\.jsonl$/i.test(name));
    if (names.length === 0) throw new BadInput(`${path} is a folder with no .jsonl log in it.`);
    return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(path, name));
  });
}

export function openLog(path: string, read: typeof readLog): { log: readonly GameEvent[]; lines: readonly number[] } {
  const { size } = onDisk(`read ${path}`, () => statSync(path));
  const tooLarge = whyTooLarge(path, size);
  if (tooLarge) throw new BadInput(tooLarge);
  const result = read(onDisk(`read ${path}`, () => readFileSync(path)));
  if (!result.ok) throw new BadInput(printable(`${path}, line ${result.line}: ${result.message}.`));
  return result;
}

/** Names in a log are anyone's text, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, " ");
}
