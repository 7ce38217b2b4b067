import {
  ranked,
  ROSTER_LIMIT,
  type Batter,
  type Club,
  type Grade,
  type LineupSpot,
  type Pitcher,
  type PlayerId,
  type Position,
} from "@hotcorner/rules";
import { cardRates, onBase, woba } from "../math/rates";
import { EIGHT_POSITIONS } from "./roles";
import { clamp, sum } from "../math/sums";

/** How well a batter suits a position: the games that he really played there, and his bat. */
function suitability(batter: Batter, bat: number, position: Position, dhGames: number): number {
  if (position === "DH") return Math.sqrt(dhGames) + bat;
  const fielding = batter.fielding[position as (typeof EIGHT_POSITIONS)[number]];
  return (fielding ? Math.sqrt(fielding.games ?? 1) : -100) + bat;
}

/** The assignment with the greatest total suitability, built up over the sets of positions that are filled. */
function bestFit(batters: readonly Batter[], positions: readonly Position[], useOf: UseOf): LineupSpot[] {
  interface Fit {
    readonly total: number;
    readonly spot?: LineupSpot;
    readonly rest?: Fit;
  }
  const best: (Fit | undefined)[] = [{ total: 0 }];
  for (const batter of batters) {
    const bat = 7 * batter.playingTime + 12 * Math.min(1, 3 * batter.playingTime) * woba(cardRates(batter.card));
    const { dhGames } = useOf(batter);
    const scores = positions.map((position) => suitability(batter, bat, position, dhGames));
    for (let filled = (1 << positions.length) - 1; filled >= 0; filled--) {
      const rest = best[filled];
      for (let at = 0; rest && at < positions.length; at++) {
        const next = filled | (1 << at);
        const total = rest.total + (scores[at] as number);
        if (next === filled || total <= (best[next]?.total ?? -Infinity)) continue;
        best[next] = { total, spot: { player: batter.id, position: positions[at] as Position }, rest };
      }
    }
  }
  const spots: LineupSpot[] = [];
  for (let fit = best.at(-1); fit?.spot; fit = fit.rest) spots.unshift(fit.spot);
  return spots;
}

const SPEED: Readonly<Record<Grade, number>> = { A: 2, B: 1, C: 0, D: -1, E: -2 };

/**
 * The two best bats hit third and fourth, fast men who get on hit ahead of them, and the rest go by their worth.
 * A man who really came up more often in a game than his team-mates batted high in the order, so that counts too.
 */
function battingOrder(spots: readonly LineupSpot[], batters: readonly Batter[], useOf: UseOf): LineupSpot[] {
  let left = spots.map((spot) => {
    const batter = batters.find(({ id }) => id === spot.player) as Batter;
    const rates = cardRates(batter.card);
    const speed = SPEED[batter.obr] + SPEED[batter.sp];
    const early = useOf(batter).extraTurns;
    const tableSetter = onBase(rates) + 0.02 * speed - 1.5 * rates.HR + early;
    return { spot, worth: woba(rates) + 0.3 * early, tableSetter, power: rates.HR };
  });
  type Hitter = (typeof left)[number];
  const take = (score: (hitter: Hitter) => number): LineupSpot[] => {
    const chosen = ranked(left, score)[0];
    left = left.filter((hitter) => hitter !== chosen);
    return chosen ? [chosen.spot] : [];
  };
  const first = take(({ tableSetter, power }) => tableSetter - power);
  const third = take(({ worth, power }) => worth + power);
  const fourth = take(({ worth, power }) => worth + 2 * power);
  const second = take(({ tableSetter }) => tableSetter);
  const rest = ranked(left, ({ worth, power }) => worth + power).map(({ spot }) => spot);
  return [...first, ...second, ...third, ...fourth, ...rest];
}

/** What is known of how a batter was really used. */
type UseOf = (batter: Batter) => {
  readonly dhGames: number;
  /** His turns at bat in a game that he started, less the club's average. */
  readonly extraTurns: number;
};

export function usualOrders(batters: readonly Batter[], useOf: UseOf): Club["orders"] {
  return {
    withDh: battingOrder(bestFit(batters, [...EIGHT_POSITIONS, "DH"], useOf), batters, useOf),
    withoutDh: battingOrder(bestFit(batters, EIGHT_POSITIONS, useOf), batters, useOf),
  };
}

/** Those who started most, four or five as the busiest one's share suggests, with the best workhorse first. */
export function usualRotation(
  pitchers: readonly Pitcher[],
  startsOf = ({ starts }: Pitcher): number => starts,
): PlayerId[] {
  const starters = ranked(pitchers, startsOf).filter(({ starts }, at) => at === 0 || starts > 0);
  const starts = pitchers.map((pitcher) => pitcher.starts);
  const size = Math.max(...starts) > 0.225 * sum(starts, (count) => count) ? 4 : 5;
  const worth = (pitcher: Pitcher): number => (startsOf(pitcher) * pitcher.bf) / (2 + pitcher.era);
  return ranked(starters.slice(0, size), worth).map(({ id }) => id);
}

/** Relievers who dress whoever else is left out. */
const SMALLEST_BULLPEN = 3;

/**
 * The regulars and the rotation, a second catcher, the `standouts`, cover at short and in centre, then the most used.
 * Staffs grow with their era.
 */
export function usualRoster(
  club: Pick<Club, "batters" | "pitchers" | "orders" | "rotation" | "style">,
  standouts: readonly PlayerId[] = [],
): PlayerId[] {
  const regulars = [...club.orders.withDh, ...club.orders.withoutDh].map(({ player }) => player);
  const dressed = new Set([...regulars, ...club.rotation]);
  const dress = (ids: readonly PlayerId[]): void => {
    for (const id of ids) if (dressed.size < ROSTER_LIMIT) dressed.add(id);
  };
  const cover = (position: "C" | "SS" | "CF"): PlayerId[] => {
    const able = club.batters.filter(({ fielding }) => fielding[position]);
    return ranked(able, ({ fielding }) => fielding[position]?.games ?? 0)
      .slice(0, 2)
      .map(({ id }) => id);
  };
  const work = (pitcher: Pitcher): number => pitcher.reliefGames * (pitcher.bfRelief + 4) + 4 * pitcher.starts;
  const bullpen = ranked(club.pitchers, work)
    .map(({ id }) => id)
    .filter((id) => !club.rotation.includes(id));
  const fillStaff = (size: number): void => {
    const places = size - club.pitchers.filter(({ id }) => dressed.has(id)).length;
    dress(bullpen.filter((id) => !dressed.has(id)).slice(0, Math.max(0, places)));
  };
  dress([...cover("C"), ...bullpen.slice(0, SMALLEST_BULLPEN), ...standouts, ...cover("SS"), ...cover("CF")]);
  fillStaff(clamp(Math.round(7.5 + 1.25 * club.style.pitchers), 9, 13));
  dress([...ranked(club.batters, ({ playingTime }) => playingTime).map(({ id }) => id), ...bullpen]);
  return inCardOrder(club, dressed);
}

export function inCardOrder(club: Pick<Club, "batters" | "pitchers">, ids: ReadonlySet<PlayerId>): PlayerId[] {
  return [...new Set([...club.batters, ...club.pitchers].map(({ id }) => id))].filter((id) => ids.has(id));
}
