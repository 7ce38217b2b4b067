import type { BySide } from "@hotcorner/rules";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { hotcorner, ROOT, scratch } from "../support/hotcorner";
import type { RecordedLeagues } from "./league";

export const RELEASED = join(ROOT, "test/released");

/** What a release said of the things that it stored. A later one may add fields, and must keep these. */
export interface Expected {
  games: Record<string, { gameId: string; box: object }>;
  /** The tokens of a sealed game in which the defence has declared Corners In, and the offence has yet to. */
  unfinished: BySide<string>;
  series: { seriesId: string; token: string; view: object };
  /** From 1.1.0. */
  manager?: { keys: string[]; view: object };
  leagues?: RecordedLeagues;
  /** From 1.1.0: what `history 1941` printed of its imported games, as JSON Lines. */
  history?: string;
  uploaded: { id: string };
  statistics: unknown;
  cards: object;
}

export function printed(...args: string[]) {
  const { status, stdout, stderr } = hotcorner(...args, "--format", "json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function unpack(version: string) {
  const folder = scratch();
  for (const name of readdirSync(join(RELEASED, version), { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".gz")) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name.slice(0, -3)), gunzipSync(readFileSync(join(RELEASED, version, name))));
  }
  return folder;
}
