import type { Season } from "@hotcorner/cards";
import { TALLIES, playTables, WIDTH } from "../../packages/cards/src/inning/play-tables";
import {
  cardRates,
  finishingShare,
  loosePitchShare,
  OUTCOMES,
  type Outcome,
} from "../../packages/cards/src/math/rates";
import { emptyTally, leaguesOf, ratesOf, replayLeague, type Rates } from "@hotcorner/competition/replay";
import { addGame } from "../../packages/competition/src/replay/tally";
import { battingOf, pbShare, pitchingOf, type Card, type PlayedGame } from "@hotcorner/rules";
import { aftermathOf, SIDE_RETIRED } from "@hotcorner/rules/odds/base-out";

/*
 * Replays with the luck of the cards taken out. Each swing's odds are known exactly, so what its draw gave beyond them
 * can be subtracted. That has no bias, and leaves a small part of the noise.
 */

const RESULTS = [...OUTCOMES, "Out"] as const;
type Result = (typeof RESULTS)[number];

/** The runs and the swings still to come after each result, by the state of the bases and outs. They need only be near. */
function prospects(usual: Readonly<Record<Result, number>>) {
  const tables = playTables(4, 0);
  const tableOf = (result: Result) => tables[result === "HBP" ? "W" : result];
  const [runs, swings] = [0, 0].map(() => new Array<number>(SIDE_RETIRED).fill(0)) as [number[], number[]];
  const after = (from: number, result: Result) => {
    const row = tableOf(result).subarray(from * WIDTH, (from + 1) * WIDTH);
    const later = (worth: number[]) => worth.reduce((sum, each, to) => sum + each * row[to]!, 0);
    return { runs: row[SIDE_RETIRED + 1 + TALLIES.indexOf("R")]! + later(runs), swings: 1 + later(swings) };
  };
  for (let round = 0; round < 12; round++) {
    for (let from = SIDE_RETIRED - 1; from >= 0; from--) {
      const each = RESULTS.map((result) => ({ share: usual[result], ...after(from, result) }));
      runs[from] = each.reduce((sum, { share, runs }) => sum + share * runs, 0);
      swings[from] = each.reduce((sum, { share, swings }) => sum + share * swings, 0);
    }
  }
  return runs.map((_, from) => RESULTS.map((result) => after(from, result)));
}

const readings = new WeakMap<Card, { shares: number[]; loose: number }>();

function readingOf(card: Card) {
  if (!readings.has(card)) {
    const rates = cardRates(card);
    const shares = OUTCOMES.map((outcome) => rates[outcome]);
    readings.set(card, { shares: [...shares, 1 - shares.reduce((a, b) => a + b)], loose: loosePitchShare(card) });
  }
  return readings.get(card)!;
}

const READ = Array.from({ length: 13 }, (_, top) => pbShare(top));

/** Adds, for each state and result, how much more often it was drawn than the cards said. */
function addLuck(luck: number[][], { log, state }: PlayedGame) {
  const { clubs } = state.fixture;
  const pitchers = { visitor: "", home: "" };
  let [baseOut, top] = [0, true];
  for (const event of log) {
    if (event.type === "PitcherEntered") pitchers[event.side] = event.pitcher;
    if (event.type === "HalfInningStarted") [baseOut, top] = [0, event.half === "top"];
    if (event.type !== "PlayMade") continue;
    const drawn = event.reading ? RESULTS.findIndex((result) => event.reading!.printed.startsWith(result)) : -1;
    if (drawn >= 0 && event.reading!.printed !== "WP") {
      const [batting, fielding] = top ? (["visitor", "home"] as const) : (["home", "visitor"] as const);
      const batter = readingOf(battingOf(clubs[batting], event.batter).card);
      const pitcher = readingOf(pitchingOf(clubs[fielding], pitchers[fielding]).card);
      const share = finishingShare(READ[event.reading!.top ?? 0]!, pitcher.loose);
      const row = luck[baseOut]!;
      row[drawn]!++;
      for (let at = 0; at < row.length; at++)
        row[at]! -= share * pitcher.shares[at]! + (1 - share) * batter.shares[at]!;
    }
    baseOut = aftermathOf(baseOut, event).baseOut % SIDE_RETIRED;
  }
}

export interface SteadyRates extends Rates {
  /** For each team-game, with the luck taken out. W counts intentional walks too. */
  readonly steady: Readonly<Record<Outcome | "R" | "PA", number>>;
}

/** Replays a season under the default rules until it has played this many games. */
export function steadyReplay(season: Season, games: number, seed: string): SteadyRates {
  const tally = emptyTally();
  const luck = Array.from({ length: SIDE_RETIRED }, () => RESULTS.map(() => 0));
  let played = 0;
  for (let replay = 1; played < games; replay++) {
    for (const league of leaguesOf(season, {})) {
      for (const game of replayLeague(league, `${seed}:${season.year}:${replay}`)) {
        addGame(tally, game, game.report, game.teams);
        addLuck(luck, game);
        played++;
      }
    }
  }
  const rates = ratesOf(tally);
  const { R, PA, H, "2B": doubles, "3B": triples, HR, SO: K, BB: W, HBP } = rates.perTeamGame;
  const counts = {
    "1B": H - doubles - triples - HR,
    "2B": doubles,
    "3B": triples,
    HR,
    K,
    W,
    HBP,
    Out: PA - H - K - W - HBP,
  };
  const ahead = prospects(Object.fromEntries(RESULTS.map((result) => [result, counts[result] / PA])) as never);
  const lucky = (worth: (from: number, at: number) => number) =>
    luck.reduce((sum, row, from) => sum + row.reduce((more, extra, at) => more + extra * worth(from, at), 0), 0) /
    (2 * played);
  const swings = lucky((from, at) => ahead[from]![at]!.swings);
  const steady = OUTCOMES.map((outcome, own) => [
    outcome,
    counts[outcome] * (1 - swings / PA) - lucky((_, at) => Number(at === own)),
  ]);
  return {
    ...rates,
    steady: { ...Object.fromEntries(steady), R: R - lucky((from, at) => ahead[from]![at]!.runs), PA: PA - swings },
  };
}
