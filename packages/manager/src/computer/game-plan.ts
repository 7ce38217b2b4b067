import {
  opponent,
  pitchingOf,
  type Answer,
  type BySide,
  type GameState,
  type Lineup,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { computerAnswer } from "./computer";
import type { Hand, Instructions } from "./instructions";

export interface LineupCard {
  readonly lineup: Lineup;
  readonly roster: readonly PlayerId[];
}

/** What a team brings to one game. Its two cards have the same starter. */
export interface GamePlan {
  readonly against: Readonly<Record<Hand, LineupCard>>;
  readonly instructions: Instructions;
}

type Plans = BySide<GamePlan | null | undefined>;

/** The card for the other side's starter, or until he is named, for its probable one. Null for a side with no plan. */
export function plannedLineup(state: GameState, side: Side, plans: Plans): Answer | null {
  const [plan, other] = [plans[side], opponent(side)];
  if (!plan) return null;
  const starter = state.teams[other].pitcher ?? plans[other]?.against.R.lineup.pitcher;
  const hand = starter ? pitchingOf(state.fixture.clubs[other], starter).throws : "R";
  return { type: "setLineup", ...plan.against[hand] };
}

/** The computer's answer, by this side's plan if it has one. */
export function answerByPlan(state: GameState, side: Side, plans: Plans, seed?: string): Answer {
  const planned = state.phase === "lineups" ? plannedLineup(state, side, plans) : null;
  return planned ?? computerAnswer(state, side, seed, plans[side]?.instructions);
}
