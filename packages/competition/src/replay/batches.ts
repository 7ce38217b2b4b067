/** Runs of games that depend on nothing but their arguments, so that any thread may play any of them. */
import { exhibitionGame, type Exhibition } from "@hotcorner/manager/exhibition";
import { playGame, wholeLog } from "@hotcorner/manager/play-game";
import { variantWins, type VariantName } from "@hotcorner/manager/variants";
import type { GameEvent } from "@hotcorner/rules";
import { reportOf } from "../games/report";
import { replayLeague, type ReplaySetup } from "./league";
import { addGame, emptyTally, type Tally } from "./tally";

/** Games by number, from 1. */
export interface Batch {
  readonly first: number;
  readonly last: number;
}

/** Small enough to keep every thread busy. */
const GAMES_PER_BATCH = 250;

export function batchesOf(games: number): Batch[] {
  return Array.from({ length: Math.ceil(games / GAMES_PER_BATCH) }, (_, n) => ({
    first: n * GAMES_PER_BATCH + 1,
    last: Math.min(games, (n + 1) * GAMES_PER_BATCH),
  }));
}

/** The tally names the teams "visitor" and "home", since a club may play itself. */
export function tallyExhibition(
  exhibition: Exhibition,
  { first, last }: Batch,
  afterGame: (gameId: string, log: () => readonly GameEvent[]) => void,
): Tally {
  const tally = emptyTally();
  for (let number = first; number <= last; number++) {
    const setup = exhibitionGame(exhibition, number);
    const game = playGame(setup);
    addGame(tally, game, reportOf(game.log), { visitor: "visitor", home: "home" });
    afterGame(setup.gameId, () => wholeLog(game, setup.secret));
  }
  return tally;
}

/** One replay of a league's season. The tally names the teams by their clubs' ids. */
export function tallyLeague(league: ReplaySetup, seed: string, afterGame: () => void): Tally {
  const tally = emptyTally();
  for (const game of replayLeague(league, seed)) {
    addGame(tally, game, game.report, game.teams);
    afterGame();
  }
  return tally;
}

/** The games that a one-tactic variant wins against the computer. */
export function trialWins(
  exhibition: Exhibition,
  variant: VariantName,
  { first, last }: Batch,
  afterGame: () => void,
): number {
  let wins = 0;
  for (let number = first; number <= last; number++) {
    if (variantWins(exhibition, variant, number)) wins++;
    afterGame();
  }
  return wins;
}
