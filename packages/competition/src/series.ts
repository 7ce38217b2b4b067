import { opponent, SIDES, type BySide, type Club, type Side } from "@hotcorner/rules";
import type { CompetitionSetup, ScheduledGame, SeriesLength, TeamId } from "./events";
import { inOrderOfStanding } from "./standings";
import type { Competition } from "./state";

export interface SeriesTerms extends Omit<CompetitionSetup, "plan" | "teams"> {
  readonly clubs: BySide<Club>;
  readonly length: SeriesLength;
}

/** A series' teams have the ids "visitor" and "home", for the sides that they take in its first game. */
export function seriesSetup({ clubs, length, ...setup }: SeriesTerms): CompetitionSetup {
  const teams = SIDES.map((side) => ({ teamId: side, club: clubs[side] }));
  return { ...setup, plan: { kind: "series", length }, teams };
}

/** Whose park each game is in: 1-1-1, 2-2-1 and 2-3-2 as in the post-season, and otherwise two at a time, evenly. */
function hosts(games: number): Side[] {
  if (games === 7) return ["home", "home", "visitor", "visitor", "visitor", "home", "home"];
  const inPairs = games - (games % 4);
  return Array.from({ length: games }, (_, game) => ((game < inPairs ? game >> 1 : game) % 2 ? "visitor" : "home"));
}

/** Every game that may be needed. Each change of park follows a day's travel. */
export function seriesSchedule(length: SeriesLength, teams: BySide<TeamId>): ScheduledGame[] {
  let day = 0;
  return hosts("bestOf" in length ? length.bestOf : length.games).map((host, index, all) => {
    day += index > 0 && host !== all[index - 1] ? 2 : 1;
    return { number: index + 1, day, visitor: teams[opponent(host)], home: teams[host] };
  });
}

/** Null while it goes on. A best-of series ends when it is clinched; any other is played out, and may be tied. */
export function seriesOutcome({ plan: { length }, teams, games }: Competition): { winner: TeamId | null } | null {
  const [first, second] = inOrderOfStanding(teams.map(({ teamId, standing }) => ({ teamId, ...standing })));
  if (!first || !second) return null;
  const clinched = "bestOf" in length && first.wins > length.bestOf / 2;
  if (!clinched && games.some(({ result }) => result === null)) return null;
  return { winner: first.wins > second.wins ? first.teamId : null };
}
