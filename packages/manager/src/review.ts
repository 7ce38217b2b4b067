import {
  basesCode,
  basesLabel,
  batterUp,
  battingSide,
  currentLineup,
  currentOuting,
  currentTop,
  evolve,
  fieldingSide,
  isAboutTheGame,
  isSubstitution,
  statesOf,
  type Answer,
  type EventOf,
  type GameEvent,
  type GameState,
  type ManagerReview,
  type Review,
  type ReviewedDecision,
  type Side,
} from "@hotcorner/rules";
import type { Appraisal } from "./appraisal";
import { appraise, appraiseRivals } from "./appraise";
import { computerAnswer } from "./computer/computer";
import { answeredForManagers } from "./review-absence";
import { winProbabilities } from "./win-probabilities";

/** Differences smaller than this are within what the model can tell apart. */
const NOTABLE = 0.002;
const LISTED = 3;

/** After any of these the defence declares again, and only the declaration that was played is judged. */
const VOIDS_A_DECLARATION: ReadonlySet<string | undefined> = new Set([
  "TimeCalled",
  "PinchHitterSent",
  "PinchRunnerSent",
]);

/** A plain change of pitchers is named as one. */
function lineupAnswer(event: EventOf<"LineupChanged">, state: GameState): Answer {
  const lineup = currentLineup(evolve(state, event).teams[event.side]);
  const plain = event.changes.length === 1 && lineup.pitcher !== state.teams[event.side].pitcher;
  return plain ? { type: "relieve", pitcher: lineup.pitcher } : { type: "changeLineup", lineup };
}

/** The answers that an event records, with who gave them. */
function answersIn(event: GameEvent, state: GameState): [Side, Answer][] {
  const { seq: _seq, type: _type, ...rest } = event;
  switch (event.type) {
    case "DefenseDeclared":
      return [[fieldingSide(state), { ...rest, type: "defend" }]];
    case "OffenseDeclared":
      return [[battingSide(state), { type: "bat", tactic: event.tactic }]];
    case "RunnerDirected":
      return [[battingSide(state), { type: "run", send: event.send }]];
    case "ThrowChosen":
      return [[fieldingSide(state), { type: "throw", home: event.home }]];
    case "DeclarationsRevealed":
      return [
        [fieldingSide(state), event.defense.declaration],
        [battingSide(state), event.offense.declaration],
      ];
    case "PinchHitterSent":
      return [[event.side, { type: "pinchHit", player: event.player }]];
    case "PinchRunnerSent":
      return [[event.side, { type: "pinchRun", base: event.base, player: event.player }]];
    case "LineupChanged":
      return [[event.side, lineupAnswer(event, state)]];
    default:
      return [];
  }
}

/**
 * An appraisal puts no price on using up the bench. So a substitution that was not made counts against a manager only
 * late or with a tired pitcher, and only if the computer would make it. It counts once in an inning: `charged` holds
 * the ones that have.
 */
function substitutionMissed(state: GameState, side: Side, charged: ReadonlySet<string>): Appraisal[] {
  const outing = state.outings[side];
  const tired = side === fieldingSide(state) && outing !== null && (currentTop(outing) ?? 0) < outing.top - 1;
  if (state.inning < 7 && !tired) return [];
  const advice = computerAnswer(state, side);
  const answer: Answer = advice.type === "changeLineup" ? { type: "relieve", pitcher: advice.lineup.pitcher } : advice;
  const found =
    isSubstitution(answer) && !charged.has(occasionOf(state, answer)) ? appraise(state, side, answer) : null;
  return found ? [found] : [];
}

function occasionOf(state: GameState, { type }: Answer): string {
  return `${state.inning} ${state.half} ${type} ${type === "pinchHit" ? batterUp(state) : currentOuting(state).pitcher}`;
}

interface Judgement {
  readonly decision: ReviewedDecision;
  /** What it gained over the ordinary choice, and what it gave up against the best. */
  readonly change: number;
  readonly cost: number;
}

function judge(state: GameState, seq: number, side: Side, answer: Answer, charged: Set<string>): Judgement | null {
  const chosen = appraise(state, side, answer);
  const declarations = appraiseRivals(state, side);
  const [ordinary] = declarations;
  // A club that has to realign has no ordinary choice, and is not judged.
  if (!chosen || !ordinary) return null;
  const choices = isSubstitution(answer) ? [ordinary] : [...declarations, ...substitutionMissed(state, side, charged)];
  const others = choices.filter(({ change }) => change !== chosen.change).sort((a, b) => b.change - a.change);
  const [rival] = others;
  if (!rival) return null;
  const cost = Math.max(0, rival.change - chosen.change);
  if (cost > 0 && isSubstitution(rival.answer)) charged.add(occasionOf(state, rival.answer));
  const alternative = cost === 0 && chosen.change > 0 ? ordinary : rival;
  const { inning, half, outs, score } = state;
  const situation = { seq, side, inning, half, outs, score, bases: basesLabel(basesCode(state.bases)) };
  const margin = chosen.change - alternative.change;
  const decision = {
    ...situation,
    batter: batterUp(state),
    ...(state.open && { chance: state.open.chance }),
    chosen: answer,
    alternative: alternative.answer,
    margin,
  };
  return { decision, change: chosen.change, cost };
}

function summarise(all: readonly Judgement[], forHim: ReadonlySet<number>): ManagerReview {
  const judgements = all.filter(({ decision }) => !forHim.has(decision.seq));
  const ranked = (keep: (each: Judgement) => boolean): ReviewedDecision[] =>
    judgements
      .filter((each) => keep(each) && Math.abs(each.decision.margin) >= NOTABLE)
      .map(({ decision }) => decision)
      .sort((a, b) => Math.abs(b.margin) - Math.abs(a.margin))
      .slice(0, LISTED);
  // Swinging away and playing back earn no praise, but holding a runner may.
  const took = ({ change, decision }: Judgement): boolean => change > 0 || decision.chosen.type === "run";
  return {
    decisions: judgements.length,
    madeForHim: all.length - judgements.length,
    cost: judgements.reduce((sum, { cost }) => sum + cost, 0),
    costliest: ranked(({ cost }) => cost > 0),
    best: ranked((each) => each.cost === 0 && took(each)),
  };
}

/** Judges each choice by what was known when it was made, never by how it turned out. */
export function reviewGame(log: readonly GameEvent[]): Review {
  const judgements: Record<Side, Judgement[]> = { visitor: [], home: [] };
  // Under `sealed` both chose in the state before the first seal, knowing nothing of each other.
  let unsealed: GameState | null = null;
  const charged = new Set<string>();
  const steps = [...statesOf(log)].filter(({ event, inherited }) => !inherited && isAboutTheGame(event));
  for (const [index, { event, before }] of steps.entries()) {
    if (!before) continue;
    if (event.type === "DefenseDeclared" && VOIDS_A_DECLARATION.has(steps[index + 1]?.event.type)) continue;
    if (event.type === "DeclarationSealed" && !before.seals.visitor && !before.seals.home) unsealed = before;
    const state = event.type === "DeclarationsRevealed" ? (unsealed ?? before) : before;
    for (const [side, answer] of answersIn(event, state)) {
      const judgement = judge(state, event.seq, side, answer, charged);
      if (judgement) judgements[side].push(judgement);
    }
  }
  const forThem = answeredForManagers(log);
  const managers = {
    visitor: summarise(judgements.visitor, forThem.visitor),
    home: summarise(judgements.home, forThem.home),
  };
  const points = winProbabilities(log);
  const start = points[0]?.home ?? 0.5;
  const result = points.at(-1)?.home ?? start;
  const managing = managers.visitor.cost - managers.home.cost;
  return { managers, start, managing, luck: result - start - managing, result };
}
