/** The one place where a league game's lineup cards are made, whether it is played or simulated. */
import type { GamePlan, Instructions, LineupCard } from "@hotcorner/manager";
import { bySide, ranked, ROSTER_LIMIT, type BySide, type LineupSpot } from "@hotcorner/rules";
import type { DueGame } from "../games/due-game";
import type { TeamId } from "../games/state";
import type { CardId } from "../league/cards";
import type { League } from "../league/state";
import { battingOrder } from "./batting-order";
import { realBullpen, realDay, realOrder, realStarter, type RealDay } from "./real-day";
import { Squad } from "./squad";
import { bullpenOf, starterOf } from "./staff";

/** However many pitchers there are, this many reserves dress. */
const SMALLEST_BENCH = 4;

/** A second catcher, and then those who played most and are not due a rest. */
function benchOf(squad: Squad, order: readonly LineupSpot[]): CardId[] {
  const reserves = squad.club.batters.filter(
    ({ id }) => squad.isActive(id) && !order.some(({ player }) => player === id),
  );
  const bench = ranked(reserves, ({ id, playingTime }) => playingTime - Number(squad.ahead(id, "PA") > 1));
  const catcher = bench.find(({ fielding }) => fielding.C);
  return ranked(bench, (batter) => Number(batter === catcher)).map(({ id }) => id);
}

/** `real` is for a season as it was played. The owner's own rotation and lineups come before it. */
function planFor(squad: Squad, dh: boolean, real: RealDay | null): GamePlan {
  const { instructions } = squad;
  const pitcher = (real && realStarter(squad, real)) ?? starterOf(squad);
  const { arms: all, spare } = bullpenOf(squad, pitcher);
  const arms = real ? realBullpen(squad, real, pitcher) : all;
  const cardWith = (owners?: readonly LineupSpot[]): LineupCard => {
    const order = real && !owners ? realOrder(squad, real, dh, pitcher) : battingOrder(squad, dh, pitcher, owners);
    const bench = benchOf(squad, order);
    const starting = [...order.map(({ player }) => player), pitcher];
    const wanted = [
      ...starting,
      ...bench.slice(0, SMALLEST_BENCH),
      ...arms,
      ...bench,
      ...(instructions.inactive ? spare : []),
    ];
    return { lineup: { order, pitcher }, roster: [...new Set(wanted)].slice(0, ROSTER_LIMIT) };
  };
  const { L, R } = instructions.lineups ?? {};
  const usual = cardWith(R ?? L);
  return { against: { L: L && R ? cardWith(L) : usual, R: usual }, instructions };
}

/** For a game that both teams play next. `dh` is that game's own switch. */
export function gamePlans(
  league: League,
  game: DueGame,
  dh: boolean,
  instructionsOf: (teamId: TeamId) => Instructions | null | undefined,
): BySide<GamePlan> {
  return bySide((side) =>
    planFor(
      new Squad(league, game[side], game.status[side], instructionsOf(game[side]) ?? {}),
      dh,
      realDay(league, game.number, game[side]),
    ),
  );
}
