import type { Club, TotalsSoFar } from "@hotcorner/rules";
import type { Team } from "./state";

/** What a club's players have done for these teams, for the calls to count on from. */
export function totalsSoFar(club: Club, teams: readonly Team[]): TotalsSoFar {
  const counted = (count: keyof TotalsSoFar): TotalsSoFar[typeof count] =>
    Object.fromEntries(
      [...club.batters, ...club.pitchers]
        .map(
          ({ id }) => [id, teams.reduce((sum, { totals }) => sum + (totals.batting.get(id)?.[count] ?? 0), 0)] as const,
        )
        .filter(([, total]) => total > 0),
    );
  return { HR: counted("HR"), SB: counted("SB") };
}
