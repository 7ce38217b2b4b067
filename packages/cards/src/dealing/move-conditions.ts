import type { Club, Conditions } from "@hotcorner/rules";
import { clamp, roundTo } from "../math/sums";
import { isMixed } from "./choose-setting";
import { leagueInPlay, leagueOf, type LeagueYear } from "./leagues";

/** The season's conditions, and by how much the club itself differed from its league's. */
function movedConditions(own: Conditions, from: Conditions, to: Conditions): Conditions {
  const moved = (name: keyof Conditions): number => to[name] + own[name] - from[name];
  return {
    doublePlayShare: roundTo(clamp(moved("doublePlayShare"), 0, 1), 3),
    deepFlyShare: to.deepFlyShare,
    running: roundTo(moved("running"), 0),
    stealing: roundTo(moved("stealing"), 0),
  };
}

/** How the ball plays for this club in the game's season, and how often it is worth bunting and running there. */
export function seasonsWays(
  club: Club,
  game: LeagueYear | null,
): Partial<Pick<Club, "conditions" | "style" | "printed">> {
  const { conditions, style } = club;
  const own = leagueOf(club.year, club.league);
  if (game === null || (!isMixed(club) && leagueInPlay(own, game) === own)) return {};
  return {
    // Players from many clubs have no ways in common.
    conditions: movedConditions(conditions, isMixed(club) ? conditions : own.conditions, game.conditions),
    style: { ...style, ...game.tactics },
    printed: { conditions, style },
  };
}
