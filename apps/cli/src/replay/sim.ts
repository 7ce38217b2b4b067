import { createHash } from "node:crypto";
import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { ClubLibrary, Deal } from "@hotcorner/cards";
import { winningShare } from "@hotcorner/competition";
import { addTally, batchesOf, emptyTally, ratesOf, resultsOf, switchesOn } from "@hotcorner/competition/replay";
import { SIDES, type BySide, type Club, type GameSetting } from "@hotcorner/rules";
import { aligned } from "@hotcorner/scorebook/sharing/aligned";
import { BadInput } from "../bad-input";
import { clubInFiles, clubInFolder } from "../card-files";
import { clubNamed } from "../open-library";
import { dealOf } from "./deal";
import { rulesFrom, type ReplayFlags } from "./flags";
import { UNWRITABLE } from "./jobs";
import { counted, rateTables, thousandths } from "./tables";
import { runOnThreads } from "./threads";

export interface SimFlags extends ReplayFlags {
  readonly games: number;
  readonly season?: number;
  readonly park?: string;
  readonly out?: string;
}

/** An id that the library knows means that club. A folder of the same name is written ./1927-NYA. */
async function clubAt(library: ClubLibrary, name: string): Promise<Club> {
  const known = library.club(name);
  if (known) return known;
  const found = statSync(name, { throwIfNoEntry: false });
  if (found?.isDirectory()) return clubInFolder(name);
  if (found && /\.xlsx$/i.test(name)) return clubInFiles(name);
  if (found)
    throw new BadInput(`${name} is a file. Name the folder that holds batters.csv and pitchers.csv, or a workbook.`);
  if (basename(name) !== name) throw new BadInput(`There is no folder ${resolve(name)}.`);
  return clubNamed(library, name);
}

/** Runs that differ in any card or rule have different names, so one never overwrites another's logs. */
function nameOf(deal: Deal, seed: string): string {
  const run = createHash("sha256").update(JSON.stringify([seed, deal]));
  return `${deal.clubs.visitor.id}-at-${deal.clubs.home.id}-${run.digest("hex").slice(0, 6)}`;
}

function cannotWrite(folder: string, error: unknown): BadInput {
  return new BadInput(`${folder}: logs cannot be written there (${(error as Error).message}).`);
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

function tellSetting({ season, park }: GameSetting): string {
  const where = park && (park.name ? `at ${park.name}` : "in a neutral park");
  return [season && ` in ${season}`, where && ` ${where}`].filter(Boolean).join("");
}

export async function simulate(library: ClubLibrary, names: BySide<string>, flags: SimFlags): Promise<void> {
  const { games, seed, threads, season, park, out } = flags;
  const clubs = { visitor: await clubAt(library, names.visitor), home: await clubAt(library, names.home) };
  const deal = dealOf(clubs, { ...rulesFrom(flags), season, park });
  if (out !== undefined) makeFolder(out);
  const tally = emptyTally();
  await runOnThreads({
    kind: "games",
    shared: { exhibition: { name: nameOf(deal, seed), seed, ...deal }, out },
    jobs: batchesOf(games),
    games,
    threads,
    take: (more) => addTally(tally, more),
  }).catch((error: Error) => {
    throw out !== undefined && error.cause === UNWRITABLE ? cannotWrite(out, error) : error;
  });

  const { setting } = deal;
  const rules = switchesOn(deal.switches);
  const results = SIDES.map((side) => ({ id: clubs[side].id, side, ...resultsOf(tally, side) }));
  const rates = ratesOf(tally);
  if (flags.format === "json") {
    return console.log(JSON.stringify({ games, seed, rules, setting, clubs: results, ...rates }, null, 2));
  }
  const rows = results.map((club) => [
    `${clubs[club.side].year} ${clubs[club.side].name} (${club.side})`,
    ...[club.wins, club.losses, thousandths(winningShare(club)), (club.runs / games).toFixed(2)],
  ]);
  const parts = [
    `${counted(games, "game")}${tellSetting(setting)}, seed ${seed}; rules on: ${rules.join(", ") || "none"}`,
    aligned([["", "W", "L", "Pct", "Runs a game"], ...rows]),
    ...rateTables(rates),
    ...(out === undefined ? [] : [`Wrote ${counted(games, "log")} to ${out}.`]),
  ];
  console.log(parts.join("\n\n"));
}
