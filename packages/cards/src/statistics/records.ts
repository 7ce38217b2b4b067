import { FIELD_POSITIONS, type FieldPosition } from "@hotcorner/rules";
import { z } from "zod";
import { sum } from "../math/sums";

// prettier-ignore
export const BATTING_COUNTS = [
  "G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "SB", "CS", "BB", "SO", "IBB", "HBP", "SH", "SF", "GIDP",
] as const;
// prettier-ignore
export const PITCHING_COUNTS = [
  "W", "L", "G", "GS", "CG", "SHO", "SV", "IPouts", "H", "R", "ER", "HR", "BB", "SO", "IBB", "WP", "HBP", "BK", "BFP",
] as const;
export const FIELDING_COUNTS = ["G", "InnOuts", "PO", "A", "E", "PB", "SB", "CS"] as const;
export const CLUB_COUNTS = ["G", "W", "L", "R", "RA", "E", "DP"] as const;
/** Games at each position, and GS, the games that he started at any. */
export const GAME_COUNTS = [...FIELD_POSITIONS, "DH", "GS"] as const;
/** OF covers the same games as LF, CF and RF, which are recorded apart only from 1954. */
export const FIELDING_SPOTS = [...FIELD_POSITIONS, "OF"] as const;

export type Counts<Names extends readonly string[]> = Record<Names[number], number>;
export type BattingCounts = Counts<typeof BATTING_COUNTS>;
export type PitchingCounts = Counts<typeof PITCHING_COUNTS>;
export type FieldingCounts = Counts<typeof FIELDING_COUNTS>;
export type FieldingSpot = (typeof FIELDING_SPOTS)[number];

export function noCounts<Name extends string>(names: readonly Name[]): Record<Name, number> {
  const counts = {} as Record<Name, number>;
  for (const name of names) counts[name] = 0;
  return counts;
}

export function totalCounts<Name extends string>(
  names: readonly Name[],
  lines: readonly Readonly<Record<Name, number>>[],
): Record<Name, number> {
  const total = noCounts(names);
  for (const name of names) total[name] = sum(lines, (line) => line[name]);
  return total;
}

/** Zeros are not stored. A blank is a zero too: only a league's total tells whether a count was recorded. */
function counts<Name extends string>(names: readonly Name[]): z.ZodType<Record<Name, number>> {
  const shape = Object.fromEntries(names.map((name) => [name, z.number().default(0)]));
  return z.object(shape) as unknown as z.ZodType<Record<Name, number>>;
}

/** One player's season with one club, his stints added up. */
const playerRecord = z.object({
  id: z.string(),
  name: z.string(),
  retroId: z.string().optional(),
  bats: z.enum(["R", "L", "S"]).optional(),
  throws: z.enum(["R", "L"]).optional(),
  /** Which of his season's stints was his last with this club; 0 if that is not known. */
  stint: z.number().default(0),
  batting: counts(BATTING_COUNTS),
  pitching: counts(PITCHING_COUNTS).optional(),
  fielding: z.partialRecord(z.enum(FIELDING_SPOTS), counts(FIELDING_COUNTS)),
  games: counts(GAME_COUNTS),
});

const clubRecord = z.object({
  id: z.string(),
  name: z.string(),
  league: z.string(),
  division: z.string().optional(),
  retroId: z.string().optional(),
  totals: counts(CLUB_COUNTS),
  players: z.array(playerRecord),
});

export const seasonRecord = z.object({ year: z.number(), clubs: z.array(clubRecord) });

export type PlayerRecord = z.infer<typeof playerRecord>;
export type ClubRecord = z.infer<typeof clubRecord>;
export type SeasonRecord = z.infer<typeof seasonRecord>;

/** Earlier seasons were played under other rules, with fouls that were not strikes. */
export const FIRST_SEASON = 1901;

export function isMajor(club: { readonly league: string }): boolean {
  return club.league === "AL" || club.league === "NL";
}

/** Clubs whose cards are solved together. */
export type PoolName = "majors" | "federal" | "negro";

/** The Negro Leagues and the independent Black clubs played each other, and are too few to solve apart. */
export function poolNameOf(club: { readonly league: string }): PoolName {
  if (isMajor(club)) return "majors";
  return club.league === "FL" ? "federal" : "negro";
}

export function gamesAt(player: PlayerRecord, position: FieldPosition): number {
  return Math.max(player.games[position], player.fielding[position]?.G ?? 0);
}

export function battingTotals(clubs: readonly ClubRecord[]): BattingCounts {
  const lines = clubs.flatMap((club) => club.players.map((player) => player.batting));
  return totalCounts(BATTING_COUNTS, lines);
}

export function pitchingLines(clubs: readonly ClubRecord[]): PitchingCounts[] {
  return clubs.flatMap((club) => club.players.flatMap((player) => player.pitching ?? []));
}

export function pitchingTotals(clubs: readonly ClubRecord[]): PitchingCounts {
  return totalCounts(PITCHING_COUNTS, pitchingLines(clubs));
}

/** At one spot, or at all of them with the outfield counted once. */
export function fieldingTotals(clubs: readonly ClubRecord[], only?: FieldingSpot): FieldingCounts {
  const spots = only ? [only] : (["P", "C", "1B", "2B", "3B", "SS", "OF"] as const);
  const players = clubs.flatMap((club) => club.players);
  const lines = players.flatMap((player) => spots.flatMap((spot) => player.fielding[spot] ?? []));
  return totalCounts(FIELDING_COUNTS, lines);
}

export function plateAppearances(line: BattingCounts): number {
  return line.AB + line.BB + line.HBP + line.SH + line.SF;
}

export function timesOnFirst(line: BattingCounts): number {
  return line.H - line["2B"] - line["3B"] - line.HR + line.BB + line.HBP;
}
