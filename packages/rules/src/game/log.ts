import { decide, type Decision } from "./decide";
import { isAboutTheGame, type GameEvent, type Origin } from "../events";
import { blankState, evolve } from "../evolve/evolve";
import { fingerprint } from "../fair-deck";
import { refuse, type Refusal } from "../refusal";
import type { GameState } from "../state";

/** Ends the log of a game that is over, by revealing its secret. */
export function closeLog(state: GameState, log: readonly GameEvent[], secret: string): Decision {
  return decide(state, { type: "revealSecret", secret, fingerprints: log.map(fingerprint).join("") }, () => 0);
}

/** The log, with a what-if game's history in its place after the first event. */
export function playedEvents(log: readonly GameEvent[]): readonly GameEvent[] {
  const [first] = log;
  return first?.type === "GameCreated" && first.origin ? [first, ...first.origin.history, ...log.slice(1)] : log;
}

export interface LogStep {
  readonly event: GameEvent;
  readonly before: GameState | null;
  readonly after: GameState;
  /** It comes from the game that this one branched off, and its `seq` is that game's. */
  readonly inherited: boolean;
}

/** Each of `playedEvents`, with the state on either side of it. */
export function* statesOf(log: readonly GameEvent[]): Generator<LogStep> {
  let before: GameState | null = null;
  for (const event of log) {
    const after = evolve(before, event);
    const history = event.type === "GameCreated" ? (event.origin?.history ?? []) : [];
    if (event.type === "GameCreated" && history.length > 0) {
      let state = blankState(event);
      yield { event, before, after: state, inherited: false };
      for (const past of history) {
        const next = past === history.at(-1) ? after : evolve(state, past);
        yield { event: past, before: state, after: next, inherited: true };
        state = next;
      }
    } else {
      yield { event, before, after, inherited: false };
    }
    before = after;
  }
}

const PART_OF_A_PLAY: ReadonlySet<GameEvent["type"]> = new Set([
  "DefenseDeclared",
  "TimeCalled",
  "OffenseDeclared",
  "DeclarationSealed",
  "DeclarationsRevealed",
  "BallInPlay",
  "RunnerDirected",
  "ThrowChosen",
  "PinchHitterSent",
  "PinchRunnerSent",
  "LineupChanged",
] as const);

/** True for what the managers do on the way to a play, substitutions included. */
export function isPartOfAPlay({ type }: GameEvent): boolean {
  return PART_OF_A_PLAY.has(type);
}

/**
 * Where a what-if game starts so as to play again the play at `seq`, or the next one after it. The substitutions made
 * for that play are taken back too, since they are often the point. A what-if has managers of its own, so its history
 * says nothing of the parent's.
 */
export function originAt(
  log: readonly GameEvent[],
  seq: number,
): { readonly ok: true; readonly origin: Origin } | Refusal {
  const [created] = log;
  const play = seq >= 1 ? log.findIndex((event) => event.seq >= seq && event.type === "PlayMade") : -1;
  if (created?.type !== "GameCreated" || play < 0)
    return refuse("illegal", `There is no play at or after event ${seq}.`);
  const previous = log.findLastIndex((event, index) => index < play && event.type === "PlayMade");
  const start = log.findIndex((event, index) => index > previous && isPartOfAPlay(event));
  const own = log.slice(1, start).filter(isAboutTheGame);
  const history = [...(created.origin?.history ?? []), ...own];
  return { ok: true, origin: { gameId: created.gameId, seq: (log[play] as GameEvent).seq, history } };
}
