import { FIELD_POSITIONS, type FieldPosition } from "@hotcorner/rules";
import { ratio } from "../math/sums";
import { gamesAt, isMajor, poolNameOf, type ClubRecord, type SeasonRecord } from "../statistics/records";
import { fieldingSamples } from "./plays-made";
import { runningSamples } from "./running";
import type { Measure } from "./samples";

/** One player's season with all his clubs. */
export interface Survey {
  readonly measures: Partial<Record<Measure, { count: number; expected: number }>>;
  /** The share of a season that he played at each position. */
  readonly time: Partial<Record<FieldPosition | "DH", number>>;
}

export interface SeasonSurvey {
  readonly year: number;
  /** By player id. */
  readonly players: ReadonlyMap<string, Survey>;
}

/** The Negro Leagues are measured as one, as their cards are solved. */
function leagueOf(club: ClubRecord): string {
  return poolNameOf(club) === "negro" ? "negro" : club.league;
}

/** How everyone fielded, threw and ran in a season, beside his league. */
export function surveySeason({ year, clubs }: SeasonRecord): SeasonSurvey {
  const players = new Map<string, Survey>();
  for (const club of clubs) {
    // Outside the majors, box scores cover only some of a club's games.
    const season = isMajor(club) ? club.totals.G : Math.max(40, ...club.players.map(({ batting }) => batting.G));
    for (const player of club.players) {
      const survey = players.get(player.id) ?? { measures: {}, time: {} };
      players.set(player.id, survey);
      for (const position of [...FIELD_POSITIONS, "DH"] as const) {
        const games = position === "DH" ? player.games.DH : gamesAt(player, position);
        if (games > 0) survey.time[position] = ratio(games, season) + (survey.time[position] ?? 0);
      }
    }
  }
  for (const name of new Set(clubs.map(leagueOf))) {
    const league = clubs.filter((club) => leagueOf(club) === name);
    for (const { player, measure, count, expected } of [...fieldingSamples(league), ...runningSamples(league)]) {
      if (expected === 0) continue;
      const total = ((players.get(player.id) as Survey).measures[measure] ??= { count: 0, expected: 0 });
      total.count += count;
      total.expected += expected;
    }
  }
  return { year, players };
}
