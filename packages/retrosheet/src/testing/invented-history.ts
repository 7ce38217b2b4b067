/** Invented games in Retrosheet's format, since none of its own may be kept here. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shippedSeasonClubs } from "@hotcorner/cards";
import { onlySwitches, PRESETS, type Club, type GameEvent } from "@hotcorner/rules";
import { randomGame } from "@hotcorner/rules/testing/random-game";
import { retrosheetFiles } from "../files";
import { readEventFile } from "../reading/event-file";
import { readNotation } from "../reading/notation";
import type { RealGame } from "../reading/real-game";

export interface GameOptions {
  readonly id?: string;
  readonly info?: readonly string[];
  readonly homeFirst?: boolean;
}

/** Half-innings in which nobody reaches base. */
export function quiet(halves: number): string[][] {
  return Array.from({ length: halves }, () => ["K", "63/G", "8/F"]);
}

/**
 * A game between v1 to v9 of the 1941 Yankees and h1 to h9 of the Dodgers, who bat in that order, the pitchers ninth.
 * Each half-inning lists plays, and any other records whole. "h4:S8" is a play by a batter who is not due.
 */
export function inventedGame(
  halves: readonly (readonly string[])[],
  { id = "BRO194106010", info = [], homeFirst }: GameOptions = {},
): string {
  const orders = ["v", "h"].map((club) => Array.from({ length: 9 }, (_, slot) => `${club}${slot + 1}`));
  const due = [0, 0];
  const records = [
    `id,${id}`,
    "info,visteam,NYA",
    `info,hometeam,${id.slice(0, 3)}`,
    ...info.map((each) => `info,${each}`),
  ];
  orders.forEach((order, club) =>
    order.forEach((player, slot) =>
      records.push(`start,${player},"Player ${player}",${club},${slot + 1},${((slot + 1) % 9) + 1}`),
    ),
  );
  halves.forEach((half, index) => {
    const club = (index + Number(homeFirst === true)) % 2;
    const order = orders[club] as string[];
    for (const entry of half) {
      const [text = "", named = order[due[club] as number] as string] = entry.split(":").reverse();
      const play = (notation: string): unknown =>
        records.push(`play,${(index >> 1) + 1},${club},${named},??,,${notation}`);
      const [type, player = "", , side, place] = entry.split(",");
      if (type === "sub") {
        play("NP");
        orders[Number(side)]?.splice(Number(place) - 1, 1, player);
      }
      if (entry.includes(",")) records.push(entry);
      else {
        play(text);
        if (readNotation(text).advances[0]) due[club] = (order.indexOf(named) + 1) % 9;
      }
    }
  });
  return [...records, "data,er,v9,0", ""].join("\r\n");
}

export function gamesIn(text: string): RealGame[] {
  const lines = text.split(/\r?\n/).map((line, at) => ({ number: at + 1, text: line }));
  return Array.from(readEventFile(lines.filter((line) => line.text !== "")), ({ game }) => game);
}

export function writeFiles(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
  return folder;
}

/** A game of random managers between two clubs of 1941, whose cards ship. */
function gameOf1941(visitor: string, home: string, date: string): GameEvent[] {
  const club = (code: string): Club => shippedSeasonClubs().find(({ id }) => id === `1941-${code}`) as Club;
  const clubs = { visitor: club(visitor), home: club(home) };
  return randomGame(`${home} ${date}`, { clubs, switches: onlySwitches(PRESETS.advanced), createdAt: date }).log;
}

/** A folder with these days of April 1941, on each of which all sixteen clubs play. */
export function writeInventedApril(folder: string, days: readonly number[]): string {
  const codes = shippedSeasonClubs()
    .toSorted((a, b) => a.league.localeCompare(b.league))
    .map(({ id }) => id.slice(5));
  const games = days.flatMap((day) =>
    codes.flatMap((home, at) => (at % 2 ? [gameOf1941(codes[at - 1] as string, home, `1941-04-${day}`)] : [])),
  );
  return writeFiles(folder, retrosheetFiles(games));
}

/** A folder with three days of 1941, and a World Series of two games. */
export function writeInventedSeason(folder: string): string {
  const season = ["1941-04-15", "1941-04-16", "1941-04-18"].flatMap((date) => [
    gameOf1941("BOS", "NYA", date),
    gameOf1941("SLN", "BRO", date),
  ]);
  const series = retrosheetFiles(["1941-10-04", "1941-10-05"].map((date) => gameOf1941("NYA", "BRO", date)));
  const teams = [
    "BOS,A,Boston,Red Sox",
    "NYA,A,New York,Yankees",
    "BRO,N,Brooklyn,Dodgers",
    "SLN,N,St. Louis,Cardinals",
  ];
  return writeFiles(folder, [
    ...retrosheetFiles(season),
    ["1941WS.EVE", series.get("1941BRO.EVN") ?? ""],
    ["TEAM1941", teams.join("\r\n")],
  ]);
}
