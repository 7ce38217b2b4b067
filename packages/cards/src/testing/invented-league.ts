import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "@hotcorner/rules/testing/random-game";
import { stringify } from "csv-stringify/sync";
import { READINGS } from "../lahman/read-lahman";
import { SeasonBuilder } from "../lahman/season-builder";
import { Table } from "../lahman/table";
import type { SeasonRecord } from "../statistics/records";

export type Row = Record<string, string | number>;
export type Tables = Record<"Teams" | "People" | "Batting" | "Pitching" | "Fielding" | "Appearances", Row[]>;

const CLUBS = { AVN: "Avon Otters", BRY: "Bray Herons", COL: "Colne Millers", DEA: "Deal Mariners" };
const FIRST_NAMES = "Abe Bix Cal Dov Émile Fitz Gil Hob Iñigo Jem Kip Lew Mose Nat Ozzie Pim Quin Rafe Sol Tad".split(
  " ",
);
const LAST_NAMES = "Ashgrove Birdwell Cottle O'Dray Ellery Fenwick Gorse Halloway Ibbot Jessop Kettle".split(" ");

// prettier-ignore
const BATTERS: readonly (readonly [position: string, starts: number, errorsPerGame: number])[] = [
  ["C", 120, 0.08], ["1B", 140, 0.07], ["2B", 135, 0.1], ["3B", 162, 0.15], ["SS", 135, 0.16], ["LF", 130, 0.04],
  ["CF", 140, 0.04], ["RF", 162, 0.04], ["DH", 162, 0], ["C", 42, 0.08], ["1B", 22, 0.07], ["2B", 27, 0.1],
  ["SS", 27, 0.16], ["LF", 32, 0.04], ["CF", 22, 0.04],
];
// prettier-ignore
const PITCHERS: readonly (readonly [starts: number, reliefs: number, outs: number])[] = [
  [35, 0, 740], [34, 0, 660], [33, 0, 610], [31, 2, 555], [25, 8, 460], [4, 40, 320], [0, 62, 290], [0, 60, 260],
  [0, 55, 230], [0, 45, 215],
];

type Vary = (usual: number, spread: number) => number;

function battingLine(starts: number, strength: number, vary: Vary): Row {
  const turns = starts * 4.23;
  const count = (rate: number, spread: number): number => Math.round(vary(turns * rate, spread));
  const [singles, doubles, triples] = [count(0.165 * strength, 0.2), count(0.04 * strength, 0.3), count(0.005, 0.9)];
  const [HR, BB, SO] = [count(0.02 * strength, 0.9), count(0.085 * strength, 0.45), count(0.143, 0.45)];
  const [HBP, SH, SF, SB] = [count(0.0055, 0.9), count(0.008, 0.9), count(0.008, 0.5), count(0.018, 0.95)];
  const R = Math.round(0.47 * singles + 0.78 * doubles + triples + 1.4 * HR + 0.33 * (BB + HBP) - 0.055 * turns);
  const H = singles + doubles + triples + HR;
  return {
    ...{ G: starts, AB: Math.round(turns) - BB - HBP - SH - SF, R, H, "2B": doubles, "3B": triples, HR, RBI: R, SB },
    ...{ CS: Math.round(0.46 * SB), BB, SO, IBB: Math.round(0.08 * BB), HBP, SH, SF, GIDP: count(0.021, 0.4) },
  };
}

function pitchingLine([GS, reliefs, IPouts]: (typeof PITCHERS)[number], strength: number, vary: Vary): Row {
  const form = vary(1 / strength, 0.12);
  const count = (perOut: number, spread: number): number => Math.round(vary(IPouts * perOut, spread));
  const [H, BB, R] = [count(0.328 * form, 0.03), count(0.121 * form, 0.3), count(0.16 * form ** 2, 0.05)];
  return {
    ...{ W: Math.round(IPouts / 54), L: Math.round(IPouts / 54), G: GS + reliefs, GS, CG: Math.round(GS ** 2 / 270) },
    ...{ SHO: GS > 30 ? 1 : 0, SV: reliefs > 60 ? 30 : 0, IPouts, H, R, ER: Math.round(0.9 * R), BB },
    ...{ HR: count(0.029 * form, 0.2), SO: count(0.203, 0.35), IBB: Math.round(0.08 * BB), WP: count(0.011, 0.6) },
    ...{ HBP: count(0.008, 0.5), BK: count(0.002, 0.9), BFP: Math.round(0.975 * IPouts) + H + BB },
  };
}

/** One season of a four-club league of invented players, as rows of the Lahman tables. The first club is the best. */
export function inventedLeague(yearID = 1990, lgID = "AL"): Tables {
  const pick = seeded(`${yearID} ${lgID}`);
  const vary: Vary = (usual, spread) => usual * (1 + (spread * (pick(1000) - 499.5)) / 500);
  const tables: Tables = { Teams: [], People: [], Batting: [], Pitching: [], Fielding: [], Appearances: [] };
  Object.entries(CLUBS).forEach(([teamID, name], place) => {
    const strength = 1.06 - 0.04 * place;
    const sign = (position: string, G: number, GS: number, E: number): Row => {
      const n = tables.People.length;
      const [nameFirst = "", nameLast = ""] = [FIRST_NAMES[n % 20], LAST_NAMES[n % 11]];
      const playerID = `${teamID.toLowerCase()}${n}`;
      const hands = { bats: "RRRRRLLLRB"[n % 10] ?? "", throws: n % 3 === 1 ? "L" : "R" };
      tables.People.push({ playerID, nameFirst, nameLast, ...hands });
      const stint = { playerID, yearID, stint: 1, teamID, lgID };
      const games = "p c 1b 2b 3b ss lf cf rf dh"
        .split(" ")
        .map((at) => [`G_${at}`, at === position.toLowerCase() ? G : 0]);
      tables.Appearances.push({ playerID, yearID, teamID, GS, ...Object.fromEntries(games) });
      const chances = { PO: Math.round(vary(2 * G, 0.2)), A: Math.round(vary(G, 0.5)), E: Math.round(vary(E, 0.5)) };
      const POS = position.endsWith("F") ? "OF" : position;
      if (POS !== "DH")
        tables.Fielding.push({ ...stint, POS, G, ...chances, PB: POS === "C" ? Math.round(G / 14) : "" });
      return stint;
    };
    const batting = BATTERS.map(([at, G, errors]): Row => ({
      ...sign(at, G, G, errors * G),
      ...battingLine(G, strength, vary),
    }));
    const pitching = PITCHERS.map((work): Row => ({
      ...sign("P", work[0] + work[1], work[0], work[2] / 300),
      ...pitchingLine(work, strength, vary),
    }));
    tables.Batting.push(...batting);
    tables.Pitching.push(...pitching);
    const [R, RA] = [batting, pitching].map((lines) => lines.reduce((runs, line) => runs + Number(line.R), 0)) as [
      number,
      number,
    ];
    const W = Math.round((162 * R ** 2) / (R ** 2 + RA ** 2));
    tables.Teams.push({ yearID, lgID, teamID, G: 162, W, L: 162 - W, R, RA, name });
  });
  return tables;
}

/** Writes the tables as a Lahman folder. `resave` may rewrite each file, as a spreadsheet would. */
export function writeLahman(
  folder: string,
  tables: Partial<Tables> = inventedLeague(),
  resave: (text: string) => string | Uint8Array = (text) => text,
): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, rows] of Object.entries(tables)) {
    writeFileSync(join(folder, `${name}.csv`), resave(stringify(rows, { header: true })));
  }
  return folder;
}

/** The tables' first season, as an import reads it. */
export function seasonOf(tables: Tables): SeasonRecord {
  const builder = new SeasonBuilder();
  for (const reading of READINGS.filter(({ optional }) => !optional)) {
    const name = reading.names[0] as keyof Tables;
    builder[reading.add](new Table(name, Buffer.from(stringify(tables[name], { header: true })), reading));
  }
  return builder.seasons()[0] as SeasonRecord;
}
