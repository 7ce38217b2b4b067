import { LeagueTotals, type Gap } from "../maker/unrecorded";
import { leagueWorkload } from "../maker/workload";
import { ratio, sum } from "../math/sums";
import {
  battingTotals,
  fieldingTotals,
  pitchingLines,
  pitchingTotals,
  type BattingCounts,
  type ClubRecord,
  type PitchingCounts,
  type SeasonRecord,
} from "../statistics/records";

/** Null is a count that the season did not record. */
type Line<Counts> = { readonly id: string } & { readonly [Name in keyof Counts]: number | null };

export interface RealStatistics {
  readonly batting: readonly Line<BattingCounts>[];
  readonly pitching: readonly Line<PitchingCounts>[];
}

function gapsIn(season: SeasonRecord, league: string): ReadonlySet<Gap> {
  const clubs = season.clubs.filter((club) => club.league === league);
  return new LeagueTotals(season.year, clubs).gaps;
}

export function realStatistics(season: SeasonRecord, club: ClubRecord): RealStatistics {
  const gaps = [...gapsIn(season, club.league)].filter((gap) => gap !== "SH");
  const staff = pitchingTotals([club]);
  const unkept = (["ER", "SO", "BB", "BFP"] as const).filter((name) => staff[name] === 0);
  const nulls = (names: readonly string[]): object => Object.fromEntries(names.map((name) => [name, null]));
  const [batting, pitching] = [nulls(gaps), nulls([...unkept, ...gaps.filter((gap) => gap === "IBB")])];
  return {
    batting: club.players.map((player) => ({ id: player.id, ...player.batting, ...batting })),
    pitching: club.players.flatMap(({ id, pitching: line }) => (line ? [{ id, ...line, ...pitching }] : [])),
  };
}

// prettier-ignore
export type LeagueCount =
  | "R" | "H" | "2B" | "3B" | "HR" | "BB" | "SO" | "HBP" | "GIDP" | "SB" | "CS" | "SH" | "SF" | "E" | "WP" | "IBB" | "pitchers";

/** What a replay is measured against. */
export interface RealTotals {
  /** Null is a count that was not yet recorded as it is now. */
  readonly perTeamGame: Readonly<Record<LeagueCount, number | null>>;
  /** `outsMean` is an estimate, because the statistics add starts and relief together. */
  readonly starters: { readonly outsMean: number; readonly completeGameShare: number; readonly shutoutShare: number };
}

export function realTotals(season: SeasonRecord, clubs: readonly ClubRecord[]): RealTotals {
  const [batting, pitching] = [battingTotals(clubs), pitchingTotals(clubs)];
  const games = sum(clubs, ({ totals }) => totals.G);
  const gaps = new Set(
    [...new Set(clubs.map(({ league }) => league))].flatMap((league) => [...gapsIn(season, league)]),
  );
  const { R, H, HR, BB, "2B": doubles, "3B": triples, SB } = batting;
  const kept = (gap: Gap): number | null => (gaps.has(gap) ? null : batting[gap]);
  const counts: RealTotals["perTeamGame"] = {
    ...{ R, H, "2B": doubles, "3B": triples, HR, BB, SO: pitching.SO, HBP: kept("HBP"), GIDP: kept("GIDP"), SB },
    ...{ CS: kept("CS"), SH: kept("SH"), SF: kept("SF"), E: fieldingTotals(clubs).E, WP: pitching.WP },
    ...{ IBB: kept("IBB"), pitchers: pitching.G },
  };
  const rates = Object.entries(counts).map(([name, count]) => [name, count === null ? null : ratio(count, games)]);
  return {
    perTeamGame: Object.fromEntries(rates) as RealTotals["perTeamGame"],
    starters: {
      outsMean: leagueWorkload(pitchingLines(clubs)).start,
      completeGameShare: ratio(pitching.CG, pitching.GS),
      shutoutShare: ratio(pitching.SHO, pitching.GS),
    },
  };
}
