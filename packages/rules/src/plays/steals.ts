import { BROKEN_PLAY, CATCHER_ARMS, STEAL_LIMITS, STEAL_TARGETS, STEALING } from "../charts/steals";
import type { CatcherArm } from "../club";
import type { Steal } from "../commands";
import type { Deck } from "../deck";
import type { Base, Finish, Play } from "../play";
import { battingClub, battingOf, gloveOf } from "../players";
import { runnerOn, type GameState, type Runner } from "../state";
import { conclude, winsGame, type Details } from "./conclude";
import { extraBaseOnError, misplays } from "./errors";
import { covering, occupied, putOut, run, type Leg } from "./legs";

const FROM: Readonly<Record<Exclude<Steal, "doubleSteal">, Base>> = { stealSecond: 1, stealThird: 2, stealHome: 3 };

/** The bases that runners leave, the lead runner's first. The catcher plays on him. */
export function basesLeft(state: GameState, steal: Steal | "hitAndRun"): readonly Base[] {
  if (steal === "hitAndRun") return occupied(state).filter((base) => base < 3);
  return steal === "doubleSteal" ? occupied(state) : [FROM[steal]];
}

/** On how many of the 64 numbers the lead runner gets a jump, and on how many he is then safe. */
export function stealNumbers(
  state: GameState,
  steal: Steal | "hitAndRun",
): { readonly jump: number; readonly safe: number } {
  const lead = basesLeft(state, steal)[0] as Base;
  const delayed = steal === "doubleSteal" && lead === 3 && runnerOn(state, 1) !== null;
  const target = STEAL_TARGETS[delayed ? "delayed" : lead === 1 ? "second" : lead === 2 ? "third" : "home"];
  const club = battingClub(state);
  const { jump, safe } = STEALING[battingOf(club, (runnerOn(state, lead) as Runner).player).sp];
  const arm = CATCHER_ARMS[gloveOf(state, 2).arm as CatcherArm] ?? 0;
  const total = safe + target.safe + arm + club.conditions.stealing + (steal === "hitAndRun" ? BROKEN_PLAY : 0);
  const { fewest, most } = STEAL_LIMITS;
  return { jump: jump + target.jump, safe: Math.min(most, Math.max(fewest, Math.round(total))) };
}

/** The catcher throws. `first` is the strikeout, if the pitch was one. */
export function throwOnSteal(
  state: GameState,
  steal: Steal | "hitAndRun",
  details: Details,
  first: readonly Leg[],
  deck: Deck,
): Play {
  const going = basesLeft(state, steal);
  const lead = going[0] as Base;
  if (!deck.check("steal", stealNumbers(state, steal).safe)) {
    const to = (lead + 1) as Finish;
    const tag = to === 4 ? putOut(lead, to, "tag", 1, 2) : putOut(lead, to, "tag", 2, covering(to, 2));
    // Rule 9.07(d): when one runner of a double steal is thrown out, the other has no stolen base.
    const trailing = going.slice(1).map((base): Leg => ({ ...run(base, 1), onThrow: true }));
    return conclude(state, details, [...first, { ...tag, stealing: true }, ...trailing]);
  }
  const stolen = going.map((base): Leg => ({ ...run(base, 1), stealing: true }));
  if (lead === 3 || winsGame(state, stolen) || !misplays(state, 2, "stealThrow", deck)) {
    return conclude(state, details, [...first, ...stolen]);
  }
  const overthrown = occupied(state).map((base) =>
    extraBaseOnError(stolen.find((leg) => leg.from === base) ?? { from: base, to: base }),
  );
  const error = { fielder: 2, kind: "throwing" } as const;
  return conclude(state, { ...details, error }, [...first, ...overthrown], [...first, ...stolen]);
}

export function stealAttempt(state: GameState, steal: Steal, deck: Deck): Play {
  if (deck.check("jump", stealNumbers(state, steal).jump))
    return throwOnSteal(state, steal, { result: "steal" }, [], deck);
  return {
    result: "noJump",
    moves: [],
    stayed: (runnerOn(state, basesLeft(state, steal)[0] as Base) as Runner).player,
  };
}
