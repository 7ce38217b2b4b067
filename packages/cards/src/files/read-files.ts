import {
  clubFaults,
  PITCHER_RESULTS,
  plainSpelling,
  type Batter,
  type Club,
  type Pitcher,
  type PlayerId,
} from "@hotcorner/rules";
import { usualOrders, usualRoster, usualRotation } from "../maker/lineups";
import { EIGHT_POSITIONS } from "../maker/roles";
import type { CardRow } from "./card-row";
import type { CardSheet } from "./card-sheet";
import { readClubColumns } from "./club-columns";
import { resultColumn } from "./columns";
import { dateOrderOf } from "./dates";
import { findSheets } from "./find-sheets";
import { readBatter, readPitcher } from "./read-players";
import { listed, type CardFile, type FileRemark } from "./remarks";
import { withStars } from "./stars";
import { noteEmptyPositions, statedOrder, statedRoster, statedRotation } from "./stated-lineups";

export type CardFilesResult = { readonly notes: readonly FileRemark[] } & (
  { readonly ok: true; readonly club: Club } | { readonly ok: false; readonly faults: readonly FileRemark[] }
);

/** The file's own ids, or ones made from the names. The same id and name in both files is a two-way player. */
function idsOf(sheet: CardSheet, batters: ReadonlyMap<PlayerId, string> = new Map()): PlayerId[] {
  const ids: PlayerId[] = [];
  for (const row of sheet.rows) {
    const own = row.words("Player ID")?.toLowerCase();
    const words = plainSpelling(row.name).match(/[a-z0-9]+/g) ?? ["player"];
    const stem = own && /^[a-z0-9][a-z0-9.'_-]{0,39}$/.test(own) ? own : words.join("-").slice(0, 36);
    const another = (id: PlayerId): boolean => (batters.get(id) ?? row.name).toLowerCase() !== row.name.toLowerCase();
    let id = stem;
    for (let copy = 2; ids.includes(id) || another(id) || id in Object.prototype; copy++) id = `${stem}-${copy}`;
    if (own && own !== id) row.note("Player ID", `it is taken or is not plain letters and digits, so he is ${id}`);
    ids.push(id);
  }
  return ids;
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

/** Null if either sheet has a fault. */
function readClub(batting: CardSheet, pitching: CardSheet, name: string | undefined): Club | null {
  const batterIds = idsOf(batting);
  const pitcherIds = idsOf(pitching, new Map(batting.rows.map(({ name }, at) => [batterIds[at] as PlayerId, name])));
  const ranges = ["PBR", ...PITCHER_RESULTS.map(resultColumn)];
  const dates = dateOrderOf(pitching.rows.flatMap((row) => ranges.map((column) => row.text(column) ?? "")));

  const read = batting.rows.map((row, at) => readBatter(row, batterIds[at] as PlayerId));
  const joined = joinTwoWay(
    read.map(({ batter }) => batter),
    pitching.rows.map((row, at) => readPitcher(row, pitcherIds[at] as PlayerId, dates)),
  );
  const players = {
    batters: joined.batters.map((batter, at) => withStars(batter, batting.rows[at] as CardRow)),
    pitchers: joined.pitchers.map((pitcher, at) => withStars(pitcher, pitching.rows[at] as CardRow)),
  };
  const own = readClubColumns(batting, name);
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
  if (batting.faults.length + pitching.faults.length > 0) return null;

  const made = usualOrders(players.batters, ({ id }) => ({
    dhGames: read[batterIds.indexOf(id)]?.dhGames ?? 0,
    extraTurns: 0,
  }));
  const orders = { withDh: withDh ?? made.withDh, withoutDh: withoutDh ?? made.withoutDh };
  const roster =
    statedRoster(batting, dressed, { ...players, orders, rotation }) ??
    usualRoster({ ...players, orders, rotation, style: own.style });
  const club: Club = { ...own, ...players, roster, orders, rotation };
  for (const message of clubFaults(club)) batting.fault(message);
  noteEmptyPositions(batting, club);
  return batting.faults.length > 0 ? null : club;
}

/** A user's club from its two files, or from one workbook. Either it or every fault comes with notes of what was left out. */
export async function readCardFiles(
  battersFile: CardFile,
  pitchersFile?: CardFile,
  name?: string,
): Promise<CardFilesResult> {
  const { batters, pitchers, ...files } = await findSheets(battersFile, pitchersFile);
  const club = batters && pitchers && readClub(batters, pitchers, name);
  const all = (kind: "faults" | "notes"): FileRemark[] =>
    [files, batters, pitchers].flatMap((from) => listed(from?.[kind]));
  return club ? { ok: true, club, notes: all("notes") } : { ok: false, faults: all("faults"), notes: all("notes") };
}
