import { opponent, type BySide, type Side } from "@hotcorner/rules";
import type { ScheduledGame } from "../games/events";
import type { TeamId } from "../games/state";

/** Whose park each game is in: 1-1-1, 2-2-1 and 2-3-2 as in the post-season, and otherwise two at a time, evenly. */
function hosts(games: number): Side[] {
  if (games === 7) return ["home", "home", "visitor", "visitor", "visitor", "home", "home"];
  const inPairs = games - (games % 4);
  return Array.from({ length: games }, (_, game) => ((game < inPairs ? game >> 1 : game) % 2 ? "visitor" : "home"));
}

/** Every game of a series that goes the distance, from day 1. Each change of park follows a day's travel. */
export function seriesGames(games: number, teams: BySide<TeamId>): ScheduledGame[] {
  let day = 0;
  return hosts(games).map((host, index, all) => {
    day += index > 0 && host !== all[index - 1] ? 2 : 1;
    return { number: index + 1, day, visitor: teams[opponent(host)], home: teams[host] };
  });
}
