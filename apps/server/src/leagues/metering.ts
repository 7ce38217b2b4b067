import type { League, LeagueEvent } from "@hotcorner/competition";
import type { LeagueEdit } from "./league-edit";

/** Throws if the sender's address cannot have that many more games simulated. */
export type Meter = (games: number) => Promise<void>;

const METERED: readonly LeagueEvent["type"][] = [
  "DraftBegan",
  "SeasonBegan",
  "SimulationOrdered",
  "SimulationAsked",
  "GameBegan",
];

/** How many of the season's games the computer may come to play, with no further command from anyone. */
function gamesInReach({ plan, teams, games, simulation, status }: League): number {
  if (status === "forming") return 0;
  // An order that runs past the schedule also takes in the games that are yet to be put on it.
  const openEnded = simulation !== null && (simulation.throughDay ?? Infinity) > (games.at(-1)?.day ?? 0);
  if (plan.roundSeconds !== null || openEnded) {
    const playoffs = plan.playoffs ? (plan.playoffs.teams - 1) * plan.playoffs.bestOf : 0;
    return Math.ceil((teams.length * plan.gamesPerTeam) / 2) + playoffs;
  }
  // A game that people play or ask for brings on the computer's own games up to that day.
  const reached = games.findLast(({ gameId, asked }) => gameId !== null || asked.length > 0)?.day ?? 0;
  const through = Math.max(reached, simulation?.throughDay ?? 0);
  return games.filter(({ day }) => day <= through).length;
}

/** Each game is counted once, against whoever first brings it within reach. */
export async function meterSimulation(edit: LeagueEdit, meter: Meter): Promise<void> {
  if (!edit.events.some(({ type }) => METERED.includes(type))) return;
  const { state, secrets } = edit;
  const metered = secrets.metered.season === state.season ? secrets.metered.games : 0;
  // A pick costs the computer about as much as a game.
  const games = gamesInReach(state) + (state.draft?.order.length ?? 0);
  if (games <= metered) return;
  await meter(games - metered);
  edit.keep({ metered: { season: state.season, games } });
}
