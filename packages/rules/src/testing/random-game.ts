import { averageClub } from "../average";
import type { Lineup, LineupSpot } from "../club";
import { TACTICS, type Answer } from "../commands";
import { refuseAnswer } from "../game/decide";
import type { GameEvent, GameSetup } from "../events";
import { committedDraws } from "../fair-deck";
import { currentLineup } from "../lineups/card";
import { playOut, revealed } from "../game/play-out";
import { awaiting, defaultAnswer, promptKind } from "../game/prompts";
import type { Side } from "../sides";
import type { GameState } from "../state";
import { onlySwitches, PRESETS } from "../switches";

/** A number from 0 up to but not including `below`. */
export type Pick = (below: number) => number;

export function seeded(seed: string): Pick {
  const draws = committedDraws(seed, "whims", { visitor: "", home: "" });
  let n = 0;
  return (below) => draws(n++, "out") % below;
}

function oneOf<T>(items: readonly T[], pick: Pick): T {
  return items[pick(Math.max(1, items.length))] as T;
}

/** A substitute, two fielders trading places, a double switch, or the end of the DH. */
function shuffled(state: GameState, side: Side, pick: Pick): Lineup {
  const { bench } = state.teams[side];
  const lineup = currentLineup(state.teams[side]);
  const order = [...lineup.order];
  const [one, other] = [pick(9), pick(9)];
  const [first, second] = [order[one], order[other]] as [LineupSpot, LineupSpot];
  order[one] = { player: pick(2) ? first.player : oneOf(bench, pick), position: second.position };
  if (one !== other) order[other] = { player: pick(2) ? second.player : oneOf(bench, pick), position: first.position };
  const dh = order.findIndex((spot) => spot.position === "DH");
  if (dh >= 0 && pick(6) === 0) order[dh] = { player: lineup.pitcher, position: "P" };
  return { order, pitcher: order.find((spot) => spot.position === "P")?.player ?? lineup.pitcher };
}

function anyAnswer(state: GameState, side: Side, pick: Pick): Answer {
  const { bench, order, pitcher } = state.teams[side];
  const substitutes = [...bench, pitcher ?? ""];
  const kind = promptKind(state, side);
  const roll = pick(100);
  if (kind === "run") return { type: "run", send: roll < 65 };
  if (kind === "throw") return { type: "throw", home: roll < 65 };
  if (kind === "offense") {
    if (roll < 4) return { type: "pinchHit", player: oneOf(substitutes, pick) };
    if (roll < 10) return { type: "pinchRun", base: oneOf([1, 2, 3] as const, pick), player: oneOf(substitutes, pick) };
    return { type: "bat", tactic: roll < 55 ? oneOf(TACTICS, pick) : "swing" };
  }
  if (roll < 5)
    return { type: "relieve", pitcher: oneOf([...bench, ...order.slice(0, 2).map((spot) => spot.player)], pick) };
  if (roll < 10 && kind === "defense") return { type: "changeLineup", lineup: shuffled(state, side, pick) };
  if (roll < 12) return { type: "defend", intentionalWalk: true };
  const infield = oneOf(["back", "back", "back", "in", "corners"] as const, pick);
  return { type: "defend", infield, pitchAround: oneOf([0, 0, 0, 0, 1, 2] as const, pick), guardLine: pick(6) === 0 };
}

/** Any legal answer, tactics and substitutions far more often than a sane manager would give them. */
export function randomAnswer(state: GameState, side: Side, pick: Pick): Answer {
  const answer = anyAnswer(state, side, pick);
  return refuseAnswer(state, side, answer) === null ? answer : defaultAnswer(state, side);
}

export interface RandomGame extends Partial<GameSetup> {
  readonly manager?: (state: GameState, side: Side, pick: Pick) => Answer;
  readonly afterStep?: (state: GameState, log: readonly GameEvent[]) => void;
}

/** Plays a whole game for tests, between average clubs under the Advanced rules unless told otherwise. */
export function randomGame(seed: string | number, options: RandomGame = {}): { log: GameEvent[]; state: GameState } {
  const { manager = randomAnswer, afterStep, ...given } = options;
  const secret = `secret ${seed}`;
  const setup = {
    gameId: `game-${seed}`,
    clubs: given.clubs ?? { visitor: averageClub(), home: averageClub() },
    switches: onlySwitches(PRESETS.advanced),
    secret,
    ...given,
  };
  const pick = seeded(secret);
  const played = playOut(setup, {
    seats: { visitor: { name: "visitor", computer: false }, home: { name: "home", computer: false } },
    nextSide: (state) => oneOf(awaiting(state), pick),
    answer: (state, side) => manager(state, side, pick),
    afterStep,
  });
  const { log, state } = revealed(played, secret);
  afterStep?.(state, log);
  return { log: [...log], state };
}
