/** Real plays go into a log as they happened. All that the rules add is what each one takes out of the pitcher. */
import type { Draws } from "../deck";
import { drawsOf, type EventOf, type Fact, type GameEvent } from "../events";
import { stateBeforePlay } from "../evolve/evolve";
import { GRADE_RULES, POINT_RULES } from "../optional/endurance-rules";
import { SIDES } from "../sides";
import { currentOuting, fieldingSide, type GameState } from "../state";
import { Umpire } from "./umpire";

const NO_DECK: Draws = () => {
  throw new RangeError("A real game has no deck.");
};

type FactOf<Type extends Fact["type"]> = Extract<Fact, { readonly type: Type }>;

/** Writes the log of a real game. By default it applies only the endurance rules that roll no die. */
export class RealGameRecorder extends Umpire {
  constructor(state: GameState, draws = NO_DECK, rules = POINT_RULES) {
    super(state, draws, rules);
  }

  recordHalfInning(fact: FactOf<"HalfInningStarted">): void {
    this.record(fact);
    this.takeTheMound();
  }

  recordPlay(fact: FactOf<"PlayMade">): void {
    const before = currentOuting(this.state);
    this.record(fact);
    this.tire((rule, mound) => rule.afterPlay?.(mound, fact, before));
    if (this.state.outs === 3) this.tire((rule, mound) => rule.afterInning?.(mound));
  }
}

/**
 * What the real day has done to the grades of the two pitchers who are in a game that is taken over. It waits for the
 * new deck, which both managers' nonces fix: each die that was due is rolled in its turn, and what followed follows.
 */
export function catchUpGrades(state: GameState, history: readonly GameEvent[], draws: Draws): Fact[] {
  if (!state.fixture.switches.bf) return [];
  // A pitcher who has been hit for is out of the game, and rolls nothing.
  const sides = SIDES.filter((side) => state.teams[side].pitcher !== null);
  const entrances = sides.map((side) =>
    history.findLast(
      (event): event is EventOf<"PitcherEntered"> => event.type === "PitcherEntered" && event.side === side,
    ),
  );
  const day = new RealGameRecorder(stateBeforePlay(state.fixture, 1), draws, GRADE_RULES);
  for (const { seq, ...fact } of history) {
    const stillIn = entrances.some((entered) => entered?.side === fieldingSide(day.state) && entered.seq < seq);
    if (fact.type === "PlayMade" && stillIn) day.recordPlay(fact);
    else day.record(fact);
  }
  const rolls = day.events.filter((event) => drawsOf(event).length > 0).map(({ seq: _, ...fact }): Fact => fact);
  const resumed = sides.flatMap((side): Fact[] => {
    const outing = day.state.outings[side];
    if (!outing || outing.battersFaced === 0) return [];
    const { limit, tiredAt, steps, hook, limitBeforeShutout } = outing;
    return [{ type: "OutingResumed", side, limit, tiredAt, steps, hook, limitBeforeShutout }];
  });
  return [...rolls, ...resumed];
}
