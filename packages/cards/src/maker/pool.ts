import { ranked } from "@hotcorner/rules";
import {
  isMajor,
  pitchingTotals,
  plateAppearances,
  poolNameOf,
  type BattingCounts,
  type ClubRecord,
  type PitchingCounts,
  type PlayerRecord,
  type PoolName,
  type SeasonRecord,
} from "../statistics/records";
import { rolesOf, whatIsLacking } from "./roles";
import { LeagueTotals } from "./unrecorded";

/** Anyone who may bat, pitchers included, with unrecorded counts estimated. */
export interface Hitter {
  readonly player: PlayerRecord;
  readonly line: BattingCounts;
  readonly onlyPitches: boolean;
}

export interface Arm {
  readonly player: PlayerRecord;
  readonly line: PitchingCounts;
}

export interface Squad {
  readonly record: ClubRecord;
  readonly leagueTotals: LeagueTotals;
  /** Each with the most used first. */
  readonly hitters: readonly Hitter[];
  readonly arms: readonly Arm[];
}

/** Clubs whose cards are solved together, against one average pitcher. */
export interface Pool {
  readonly year: number;
  readonly squads: readonly Squad[];
  readonly leagues: readonly (readonly Squad[])[];
}

function squadOf(record: ClubRecord, leagueTotals: LeagueTotals): Squad {
  const { batters, pitchers } = rolesOf(record);
  const staff = pitchingTotals([record]);
  const hitters = record.players.map((player) => {
    const onlyPitches = !batters.includes(player);
    return { player, line: leagueTotals.completeBatting(player.batting, onlyPitches), onlyPitches };
  });
  const arms = pitchers.map((player) => ({
    player,
    line: leagueTotals.completePitching(player.pitching as PitchingCounts, staff),
  }));
  return { record, leagueTotals, hitters: ranked(hitters, ({ line }) => plateAppearances(line)), arms };
}

export function fieldedClubs(season: SeasonRecord, name: PoolName): ClubRecord[] {
  return season.clubs.filter((club) => poolNameOf(club) === name && whatIsLacking(club) === null);
}

export function poolOf(season: SeasonRecord, name: PoolName): Pool {
  const clubs = fieldedClubs(season, name);
  const leagues = [...new Set(clubs.map((club) => club.league))].map((league) => {
    const members = clubs.filter((club) => club.league === league);
    const leagueTotals = new LeagueTotals(season.year, members);
    return members.map((club) => squadOf(club, leagueTotals));
  });
  return { year: season.year, squads: leagues.flat(), leagues: name === "negro" ? [leagues.flat()] : leagues };
}

export function hittersOf(squads: readonly Squad[]): Hitter[] {
  return squads.flatMap((squad) => squad.hitters);
}

export function armsOf(squads: readonly Squad[]): Arm[] {
  return squads.flatMap((squad) => squad.arms);
}

/** Where box scores are missing, the pitchers' lines cover fewer games than the club played. */
export function gamesOf({ record }: Squad): number {
  if (isMajor(record)) return Math.max(1, record.totals.G);
  const { GS, IPouts } = pitchingTotals([record]);
  return Math.max(1, GS, Math.round(IPouts / 27));
}
