import { DOUBLED_OFF, EXTRA_BASES } from "../charts/running";
import type { Deck } from "../deck";
import { battedBall, type OutCode, type OutKind } from "../out-code";
import type { Base, Resolution } from "../play";
import type { Fielder } from "../positions";
import { runnerOn, type GameState } from "../state";
import { conclude } from "./conclude";
import { misplays, safeOnError } from "./errors";
import { withExtraBases, type Attempt } from "./extra-bases";
import { covering, isForced, occupied, putOut, run, type Leg } from "./legs";

const BAGS: Readonly<Partial<Record<Fielder, Base>>> = { 3: 1, 4: 2, 6: 2, 5: 3 };

export function caught(fielder: Fielder): Leg {
  return putOut(0, 1, "caught", fielder);
}

export function doubledOff(base: Base, fielder: Fielder): Leg {
  return putOut(base, base, "doubledOff", fielder, BAGS[fielder] === base ? fielder : covering(base, fielder));
}

/** The runner nearest the fielder, or else the one furthest from home. */
export function strandedBy(state: GameState, fielder: Fielder): Base | undefined {
  const bag = BAGS[fielder];
  return bag && runnerOn(state, bag) ? bag : occupied(state).at(-1);
}

function tagUps(state: GameState, deep: boolean, going: boolean): Attempt[] {
  const attempts: Attempt[] = [];
  if (!deep && runnerOn(state, 3)) attempts.push({ from: 3, to: 4, chart: EXTRA_BASES.tagFromThird });
  if (!going && runnerOn(state, 2)) {
    attempts.push({ from: 2, to: 3, chart: deep ? EXTRA_BASES.tagFromSecondDeep : EXTRA_BASES.tagFromSecond });
  }
  return attempts;
}

/** Rule 5.09(a)(5): a pop-up with first and second occupied and fewer than two out. A liner or a bunt is never one. */
function isInfieldFly(state: GameState, kind: OutKind): boolean {
  return kind === "pop" && state.outs < 2 && isForced(state, 2);
}

/** A pop-up, a liner or a fly. Runners who were `going` with the pitch have all they can do to get back. */
export function ballInAir(state: GameState, code: OutCode, going: boolean, deck: Deck): Resolution {
  const { kind, fielder } = battedBall(code);
  const details = { result: "out", code, fielder } as const;
  const legs = [caught(fielder)];
  const live = state.outs < 2;
  if (isInfieldFly(state, kind)) return { play: conclude(state, { ...details, infieldFly: true }, legs) };
  if (kind === "liner" && fielder < 7) {
    const stranded = going ? 1 : strandedBy(state, fielder);
    if (live && stranded && (going || deck.check("doubledOff", DOUBLED_OFF))) legs.push(doubledOff(stranded, fielder));
    return { play: conclude(state, details, legs) };
  }
  if (live && kind === "deepFly" && runnerOn(state, 3)) legs.push(run(3, 1));
  if (misplays(state, fielder, "fly", deck)) {
    return {
      play: safeOnError(state, { code, fielder, error: { fielder, kind: "drop" } }, kind === "pop" ? 1 : 2, legs),
    };
  }
  return withExtraBases(
    state,
    details,
    legs,
    live && kind !== "pop" ? tagUps(state, kind === "deepFly", going) : [],
    deck,
  );
}
