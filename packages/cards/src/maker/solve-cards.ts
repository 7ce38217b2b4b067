import type { Batting, Pitcher } from "@hotcorner/rules";
import type { Scout } from "../scouting/scout";
import type { Allowances } from "./allowances";
import { leagueRates, sacrificeShare, swings } from "./batter-cards";
import { makeBatting } from "./batting";
import { makePitcherCards } from "./pitcher-cards";
import { makeFrames, type Frame } from "./pitcher-ranges";
import { armsOf, hittersOf, type Arm, type Hitter, type Pool, type Squad } from "./pool";
import { cardRates, meanRates, ratesOf, type Rates } from "../math/rates";
import type { LeaguePlay } from "./conditions";
import { mean, sum } from "../math/sums";

/**
 * The average pitcher's card, as multiples of the league's rates. It could be anything that the batters' cards can
 * make up; these leave room on both sides for the wildest pitchers and the freest swingers.
 */
const AVERAGE_PITCHER: Rates = { "1B": 0.92, "2B": 0, "3B": 0, HR: 0, K: 1, W: 0.9, HBP: 0 };

export interface Cards {
  battingOf(hitter: Hitter): Batting;
  pitchingOf(arm: Arm): Pick<Pitcher, "card" | "pb">;
}

/** Batters are solved against the average pitcher, and then each staff against the other clubs of its league. */
export function solveCards(
  pool: Pool,
  scout: Scout,
  playOf: (league: readonly Squad[]) => LeaguePlay,
  allowances: Allowances,
): Cards {
  const [hitters, arms] = [hittersOf(pool.squads), armsOf(pool.squads)];
  const league = leagueRates(hitters);
  const frames = makeFrames(pool, playOf);
  const frameOf = (arm: Arm): Frame => frames.get(arm) as Frame;
  const share = mean(
    arms,
    (arm) => frameOf(arm).share,
    ({ line }) => line.BFP,
  );
  const batting = makeBatting(pool.squads, scout, {
    league,
    pitcher: ratesOf((outcome) => league[outcome] * AVERAGE_PITCHER[outcome]),
    share,
    left: allowances,
  });
  const battingOf = (hitter: Hitter): Batting => batting.get(hitter) as Batting;

  const turns = (squad: Squad): number => sum(squad.hitters, ({ line }) => swings(line));
  const lineups = new Map(
    pool.squads.map((squad) => [
      squad,
      meanRates(
        squad.hitters,
        (hitter) => cardRates(battingOf(hitter).card),
        ({ line }) => swings(line),
      ),
    ]),
  );
  const cards = new Map(
    pool.leagues.flatMap((squads) => {
      const own = hittersOf(squads);
      const [real, left] = [leagueRates(own), playOf(squads).allowances];
      const batterFacedBy = (squad: Squad): Rates => {
        const others = squads.length > 3 ? squads.filter((other) => other !== squad) : squads;
        return meanRates(others, (other) => lineups.get(other) as Rates, turns);
      };
      return [
        ...makePitcherCards(squads, frames, {
          league: { ...real, "1B": real["1B"] * left["1B"], K: real.K * left.K, W: real.W * left.W },
          sacrifices: sacrificeShare(own),
          batterFacedBy,
        }),
      ];
    }),
  );
  return { battingOf, pitchingOf: (arm) => ({ card: cards.get(arm) as Pitcher["card"], pb: `2-${frameOf(arm).top}` }) };
}
