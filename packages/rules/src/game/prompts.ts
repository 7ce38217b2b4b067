import type { PlayerId } from "../club";
import { TACTICS, type Answer, type InfieldPosition, type PitchAround, type Tactic } from "../commands";
import { whyNotDefense, whyNotTactic } from "./declarations";
import { nameOf } from "../lineups/card";
import { firstPinchHitter, mustRealign, realigned } from "../lineups/realign";
import { usualLineup } from "../lineups/usual";
import type { Chance } from "../play";
import { SIDES, type Side } from "../sides";
import { battingSide, fieldingSide, type GameState } from "../state";

interface Choices {
  /** The players are those of the club in `GameCreated`, less any who are `out`. */
  readonly lineup: { readonly dh: boolean; readonly out: readonly PlayerId[] };
  readonly realign: { readonly reason: string; readonly bench: readonly PlayerId[] };
  readonly defense: {
    readonly infield: readonly InfieldPosition[];
    readonly pitchAround: readonly PitchAround[];
    readonly guardLine: boolean;
    readonly intentionalWalk: true;
    readonly bench: readonly PlayerId[];
  };
  readonly offense: { readonly tactics: readonly Tactic[]; readonly bench: readonly PlayerId[] };
  readonly run: Chance;
  readonly throw: Chance;
}

export type PromptKind = keyof Choices;

export type Prompt = {
  [Kind in PromptKind]: {
    readonly id: string;
    readonly kind: Kind;
    readonly choices: Choices[Kind];
    readonly default: Answer;
  };
}[PromptKind];

function declaring(state: GameState, side: Side): PromptKind | null {
  const fielding = side === fieldingSide(state);
  if (state.teams[battingSide(state)].mustLeave !== null) return fielding ? null : "realign";
  if (mustRealign(state.teams[fieldingSide(state)])) return fielding ? "realign" : null;
  if (state.seals[side] !== null) return null;
  if (fielding) return "defense";
  return state.fixture.switches.sealed ? "offense" : null;
}

/** What this side is being asked, or null if it is waiting. */
export function promptKind(state: GameState, side: Side): PromptKind | null {
  if (state.seats.visitor === null || state.seats.home === null) return null;
  switch (state.phase) {
    case "lineups":
      return state.teams[side].order.length === 0 ? "lineup" : null;
    case "defense":
      return declaring(state, side);
    case "offense":
    case "run":
      return side === battingSide(state) ? state.phase : null;
    case "throw":
      return side === fieldingSide(state) ? state.phase : null;
    case "ended":
      return null;
  }
}

export function awaiting(state: GameState): Side[] {
  return SIDES.filter((side) => promptKind(state, side) !== null);
}

/** The side whose declaration, made aloud or sealed, waits on the other's. Calling time takes it back. */
export function declaredSide(state: GameState): Side | null {
  if (state.phase === "offense") return fieldingSide(state);
  return state.phase === "defense" ? (SIDES.find((side) => state.seals[side] !== null) ?? null) : null;
}

/** Derived from the log, so every server gives the same one. */
export function promptId(state: GameState, side: Side): string {
  return `${side[0]}${state.promptSeq}`;
}

/** The least chance, of 64, at which a runner is ordinarily sent: by the outs there will be if he holds. */
const SEND_AT = { third: [51, 47, 57], home: [56, 46, 27] } as const;

export function worthSending(state: GameState, { kind, to, safe }: Chance): boolean {
  const outs = Math.min(2, state.outs + (kind === "extraBase" ? 0 : 1)) as 0 | 1 | 2;
  return safe >= SEND_AT[to === 4 ? "home" : "third"][outs];
}

/** A legal, ordinary answer to this side's open prompt. */
export function defaultAnswer(state: GameState, side: Side): Answer {
  const { clubs, switches, status } = state.fixture;
  switch (promptKind(state, side)) {
    case "lineup":
      return { type: "setLineup", ...usualLineup(clubs[side], switches.dh, status[side]) };
    case "realign":
      if (side === battingSide(state)) return { type: "pinchHit", player: firstPinchHitter(state, side) };
      return { type: "changeLineup", lineup: realigned(state, side) };
    case "defense":
      return { type: "defend" };
    case "offense":
      return { type: "bat", tactic: "swing" };
    case "run":
      return { type: "run", send: state.open !== null && worthSending(state, state.open.chance) };
    case "throw":
      return { type: "throw", home: true };
    case null:
      throw new RangeError(`The ${side} manager has nothing to answer.`);
  }
}

function whyRealign(state: GameState, side: Side): string {
  const { mustLeave, pitcher } = state.teams[side];
  if (mustLeave !== null) return `${nameOf(state.fixture.clubs[side], mustLeave)} has to leave the game.`;
  return pitcher === null
    ? "Your pitcher has left the game: name another."
    : "Your substitutes need positions in the field.";
}

function choicesOf(state: GameState, side: Side, kind: PromptKind): Choices[PromptKind] {
  const { switches, status } = state.fixture;
  const { bench } = state.teams[side];
  switch (kind) {
    case "lineup":
      return { dh: switches.dh, out: Object.keys(status[side]).filter((id) => status[side][id]?.out) };
    case "realign":
      return { reason: whyRealign(state, side), bench };
    case "defense":
      return {
        infield: (["back", "in", "corners"] as const).filter((infield) => whyNotDefense(state, { infield }) === null),
        pitchAround: switches.pitchAround ? [0, 1, 2] : [0],
        guardLine: switches.guardLine,
        intentionalWalk: true,
        bench,
      };
    case "offense":
      return { tactics: TACTICS.filter((tactic) => whyNotTactic(state, tactic) === null), bench };
    case "run":
    case "throw":
      return state.open?.chance as Chance;
  }
}

export function promptFor(state: GameState, side: Side): Prompt | null {
  const kind = promptKind(state, side);
  if (kind === null) return null;
  return {
    id: promptId(state, side),
    kind,
    choices: choicesOf(state, side, kind),
    default: defaultAnswer(state, side),
  } as Prompt;
}
