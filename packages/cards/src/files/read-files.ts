import {
  AVERAGE_CONDITIONS,
  clubFaults,
  PITCHER_RESULTS,
  ranked,
  ROSTER_LIMIT,
  type Batter,
  type Club,
  type EraStyle,
  type LineupSpot,
  type Pitcher,
  type PlayerId,
  type Position,
} from "@hotcorner/rules";
import { inCardOrder, usualOrders, usualRoster, usualRotation } from "../maker/lineups";
import { EIGHT_POSITIONS } from "../maker/roles";
import { CardSheet, type CardFile, type CardRow, type FileFault } from "./card-sheet";
import { BATTER_COLUMNS, CONDITION_COLUMNS, PITCHER_COLUMNS, resultColumn, STYLE_COLUMNS } from "./columns";
import { dateOrderOf } from "./dates";
import { readBatter, readPitcher } from "./read-players";

export type CardFilesResult =
  { readonly ok: true; readonly club: Club } | { readonly ok: false; readonly faults: readonly FileFault[] };

/** A club that names no season is managed as in the printed game's own day. */
const USUAL_YEAR = 1980;
const USUAL_STYLE: EraStyle = {
  runs: 4.3,
  sacrifices: 0.4,
  stealAttempts: 1.1,
  intentionalWalks: 0.3,
  pitchers: 2.6,
  outsPerStart: 18.8,
  completeGameShare: 0.2,
};

/** The file's own ids, or ones made from the names. The same id and name in both files is a two-way player. */
function idsOf(sheet: CardSheet, batters: ReadonlyMap<PlayerId, string> = new Map()): PlayerId[] {
  const ids: PlayerId[] = [];
  for (const row of sheet.rows) {
    const own = row.words("Player ID")?.toLowerCase();
    const letters = row.name.normalize("NFD").replace(/[\p{M}'’.]/gu, "");
    const words = letters.toLowerCase().match(/[a-z0-9]+/g) ?? ["player"];
    const stem = own && /^[a-z0-9][a-z0-9.'_-]{0,39}$/.test(own) ? own : words.join("-").slice(0, 36);
    const another = (id: PlayerId): boolean => (batters.get(id) ?? row.name).toLowerCase() !== row.name.toLowerCase();
    let id = stem;
    for (let copy = 2; ids.includes(id) || another(id) || id in Object.prototype; copy++) id = `${stem}-${copy}`;
    ids.push(id);
  }
  return ids;
}

/** The order that the file gives, if it gives a whole one. A user who has edited the club gets a fresh one. */
function statedOrder(sheet: CardSheet, ids: PlayerId[], column: string, positions: Position[]): LineupSpot[] | null {
  const spots = sheet.rows.flatMap((row, at) => {
    const spot = row.read(column, "a place in the order and a position, such as 3 RF", (text) => {
      const [, slot, named] = /^([1-9])[-. ]+(\w+)$/.exec(text) ?? [];
      const position = positions.find((known) => known === named);
      return position && { slot: Number(slot), player: ids[at] as PlayerId, position };
    });
    return spot ?? [];
  });
  const whole =
    spots.length === positions.length && positions.every((at) => spots.some((spot) => spot.position === at));
  return whole ? ranked(spots, ({ slot }) => -slot).map(({ player, position }) => ({ player, position })) : null;
}

function statedRotation(sheet: CardSheet, ids: PlayerId[]): PlayerId[] | null {
  const turns = sheet.rows.map((row, at) => ({
    id: ids[at] as PlayerId,
    turn: row.whole("Usual rotation", 1, 9) ?? 0,
  }));
  const starters = turns.filter(({ turn }) => turn > 0);
  return starters.length > 0 ? ranked(starters, ({ turn }) => -turn).map(({ id }) => id) : null;
}

/** What belongs to the whole club is written once, on any batter's row. */
function readHeading(
  sheet: CardSheet,
  name: string | undefined,
): Omit<Club, "batters" | "pitchers" | "roster" | "orders" | "rotation"> {
  const holding = (column: string): CardRow | undefined => sheet.rows.find((row) => row.text(column) !== undefined);
  const words = (column: string, most: number): string | undefined => holding(column)?.words(column)?.slice(0, most);
  const code = (column: string): string | undefined => words(column, 40)?.match(/^[\w-]+$/)?.[0];
  const figures = <Name extends string>(
    columns: Readonly<Record<Name, readonly [string, number, number]>>,
    usual: Readonly<Record<Name, number>>,
  ): Record<Name, number> => {
    const read = { ...usual } as Record<Name, number>;
    for (const figure of Object.keys(columns) as Name[]) {
      const [column, least, most] = columns[figure];
      const kind = least < 0 ? "whole" : "decimal";
      read[figure] = holding(column)?.[kind](column, least, most) ?? usual[figure];
    }
    return read;
  };
  const [retroId, credit] = [code("Club Retro ID"), words("Club credit", 200)];
  return {
    id: code("Club ID") ?? "custom",
    year: holding("Club year")?.whole("Club year", 1800, 9999) ?? USUAL_YEAR,
    name: name?.trim().slice(0, 80) || (words("Club name", 80) ?? "Custom club"),
    league: words("Club league", 20) ?? "Custom",
    ...(retroId && { retroId }),
    custom: true,
    ...(credit && { credit }),
    dh: holding("Club DH")?.yesOrNo("Club DH") ?? false,
    autoRunner: holding("Club extra runner")?.yesOrNo("Club extra runner") ?? false,
    conditions: figures(CONDITION_COLUMNS, AVERAGE_CONDITIONS),
    style: figures(STYLE_COLUMNS, USUAL_STYLE),
  };
}

/** A two-way player's rows each know part of him. */
function joinTwoWay(batters: readonly Batter[], pitchers: readonly Pitcher[]): Pick<Club, "batters" | "pitchers"> {
  const join = <T extends Batter | Pitcher>(player: T): T => {
    const [batter, pitcher] = [batters.find(({ id }) => id === player.id), pitchers.find(({ id }) => id === player.id)];
    if (!batter || !pitcher) return player;
    return { ...player, throws: pitcher.throws, fielding: { ...pitcher.fielding, ...batter.fielding } };
  };
  return { batters: batters.map(join), pitchers: pitchers.map(join) };
}

/** A user's club from its two CSV files, or every fault in them. */
export function readCardFiles(battersFile: CardFile, pitchersFile: CardFile, name?: string): CardFilesResult {
  const batting = new CardSheet(battersFile, BATTER_COLUMNS, ["Player", "OUT", "HR"]);
  const pitching = new CardSheet(pitchersFile, PITCHER_COLUMNS, ["Pitcher", "OUT", "PBR"]);
  const batterIds = idsOf(batting);
  const pitcherIds = idsOf(pitching, new Map(batting.rows.map(({ name }, at) => [batterIds[at] as PlayerId, name])));
  const ranges = ["PBR", ...PITCHER_RESULTS.map(resultColumn)];
  const dates = dateOrderOf(pitching.rows.flatMap((row) => ranges.map((column) => row.text(column) ?? "")));

  const read = batting.rows.map((row, at) => readBatter(row, batterIds[at] as PlayerId));
  const players = joinTwoWay(
    read.map(({ batter }) => batter),
    pitching.rows.map((row, at) => readPitcher(row, pitcherIds[at] as PlayerId, dates)),
  );
  const heading = readHeading(batting, name);
  const withDh = statedOrder(batting, batterIds, "Usual DH order", [...EIGHT_POSITIONS, "DH"]);
  const withoutDh = statedOrder(batting, batterIds, "Usual order", [...EIGHT_POSITIONS]);
  const rotation = statedRotation(pitching, pitcherIds) ?? usualRotation(players.pitchers);
  const ids = [...batterIds, ...pitcherIds];
  const dressed = new Set(
    [...batting.rows, ...pitching.rows].flatMap((row, at) => (row.yesOrNo("Dressed") && ids[at]) || []),
  );

  // A file that gave no rows for another reason has been told so.
  const tooFew = (sheet: CardSheet, least: number, message: string): void => {
    if (sheet.rows.length < least && (sheet.rows.length > 0 || sheet.faults.length === 0)) sheet.fault(message);
  };
  tooFew(batting, 9, `a club needs at least nine batters, and this has ${batterIds.length}`);
  tooFew(pitching, 1, "a club needs at least one pitcher");
  const faults = (): FileFault[] =>
    [batting, pitching].flatMap((sheet) => ranked(sheet.faults, ({ row }) => -(row ?? 0)));
  if (faults().length > 0) return { ok: false, faults: faults() };

  const made = usualOrders(players.batters, ({ id }) => ({
    dhGames: read[batterIds.indexOf(id)]?.dhGames ?? 0,
    extraTurns: 0,
  }));
  const orders = { withDh: withDh ?? made.withDh, withoutDh: withoutDh ?? made.withoutDh };
  const needed = [...[...orders.withDh, ...orders.withoutDh].map(({ player }) => player), ...rotation];
  const stated = dressed.size <= ROSTER_LIMIT && needed.every((id) => dressed.has(id));
  const roster = stated
    ? inCardOrder(players, dressed)
    : usualRoster({ ...players, orders, rotation, style: heading.style });
  const club: Club = { ...heading, ...players, roster, orders, rotation };
  for (const message of clubFaults(club)) batting.fault(message);
  return faults().length > 0 ? { ok: false, faults: faults() } : { ok: true, club };
}
