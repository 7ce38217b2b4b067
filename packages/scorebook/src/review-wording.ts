import {
  battingSide,
  isSubstitution,
  opponent,
  type Answer,
  type GameState,
  type ManagerReview,
  type Review,
  type ReviewedDecision,
} from "@hotcorner/rules";
import { describeAnswer, RUNNER_LABELS } from "./labels";
import { clubCalled, counted, inningName, shortName } from "./names";

/** Win expectancy in points, where 100 is a whole game. */
export function winPoints(share: number): string {
  return `${Math.abs(100 * share).toFixed(1)} points`;
}

/** "Top of the 8th, 1 out, first and third, down 3-4, Ruth up", as the manager of `side` saw it. */
export function tellSpot(
  { side, inning, half, outs, bases, score, batter }: ReviewedDecision,
  state: GameState,
): string {
  const [own, other] = [score[side], score[opponent(side)]];
  const standing = `${own === other ? "tied" : own > other ? "ahead" : "down"} ${own}-${other}`;
  const name = shortName(state.fixture.clubs[battingSide({ ...state, half })], batter);
  return `${inningName(inning, half)}, ${outs} out, ${RUNNER_LABELS[bases]}, ${standing}, ${name} up`;
}

/** What was chosen and what it is set against. Beside a substitution, a declaration stands for making none. */
export function tellChoices(made: ReviewedDecision, state: GameState): { chosen: string; alternative: string } {
  const tell = (answer: Answer, other: Answer): string =>
    isSubstitution(other) && !isSubstitution(answer)
      ? "No substitution"
      : describeAnswer(answer, state.fixture.clubs[made.side], made.chance);
  return { chosen: tell(made.chosen, made.alternative), alternative: tell(made.alternative, made.chosen) };
}

/** How a manager did, all told. */
export function tellManaging({ decisions, cost, madeForHim }: ManagerReview): string {
  const own = `Gave up ${winPoints(cost)} over ${counted(decisions, "decision")}.`;
  return madeForHim === 0 ? own : `${own} The clock or a stand-in made ${madeForHim} more, not counted here.`;
}

/** The review's figures are the home club's. They are told from the winner's side. */
export function tellLuck({ managers, start, managing, luck }: Review, state: GameState): string {
  const side = state.result?.winner ?? "home";
  const sign = side === "home" ? 1 : -1;
  const percent = Math.round(100 * (side === "home" ? start : 1 - start));
  const moved = (share: number): string => `${sign * share >= 0 ? "gave" : "cost"} them ${winPoints(share)}`;
  const endedEarly = state.result?.reason === "resigned" || state.result?.reason === "claimed";
  const absence = managers.visitor.madeForHim + managers.home.madeForHim > 0;
  const rest = `${endedEarly ? "The draws and the early end" : "The luck of the draw"}${absence ? ", with the choices made for an absent manager," : ""}`;
  return `The ${clubCalled(state.fixture.clubs, side)} began with a ${percent}% chance. The managing, on both sides, ${moved(managing)}. ${rest} ${moved(luck)}.`;
}
