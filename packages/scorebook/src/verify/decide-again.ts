import {
  battingSide,
  currentLineup,
  decide,
  evolve,
  fieldingSide,
  isKnownEvent,
  type Command,
  type Draws,
  type GameEvent,
  type GameState,
} from "@hotcorner/rules";
import { altered, canonical, type Fault } from "./fault";

/** The command that an event records. Null for an event that only follows from one. */
export function commandIn(event: GameEvent, state: GameState): Command | null {
  switch (event.type) {
    case "ManagerSeated":
      return { ...event, type: "sit" };
    case "StandInTookOver":
      return { type: "standIn", side: event.side };
    case "ManagerReturned":
      return { type: "managerReturns", side: event.side };
    case "ClockRanOut":
      return { type: "clockRanOut", side: event.side };
    case "LineupSet":
      return { ...event, type: "setLineup" };
    case "PinchHitterSent":
      return { ...event, type: "pinchHit" };
    case "PinchRunnerSent":
      return { ...event, type: "pinchRun" };
    case "LineupChanged":
      return { type: "changeLineup", side: event.side, lineup: currentLineup(evolve(state, event).teams[event.side]) };
    case "DefenseDeclared":
      return { ...event, type: "defend", side: fieldingSide(state) };
    case "TimeCalled":
      return { type: "callTime" };
    case "OffenseDeclared":
      return { ...event, type: "bat", side: battingSide(state) };
    case "DeclarationSealed":
      return { ...event, type: "seal" };
    case "DeclarationsRevealed":
      return { ...event, type: "reveal" };
    case "RunnerDirected":
      return { ...event, type: "run", side: battingSide(state) };
    case "ThrowChosen":
      return { ...event, type: "throw", side: fieldingSide(state) };
    case "GameEnded":
      return event.reason === "played" ? null : { type: "end", reason: event.reason, winner: event.winner };
    case "SecretRevealed":
      return { ...event, type: "revealSecret" };
    default:
      return null;
  }
}

function difference(logged: GameEvent, due: GameEvent): string | null {
  if (logged.type !== due.type) return `the rules give ${due.type} here`;
  const [has, should]: Record<string, unknown>[] = [{ ...logged }, { ...due, seq: logged.seq }];
  const field = Object.keys({ ...due, ...logged }).find((key) => canonical(has?.[key]) !== canonical(should?.[key]));
  return field === undefined ? null : `its "${field.slice(0, 30)}" does not follow from the declarations and the draws`;
}

/** Plays the game again from its declarations, and finds the first event that comes out differently. */
export function decisionFault(log: readonly GameEvent[], draws: Draws): Fault | null {
  const known = log.filter(isKnownEvent);
  let state = evolve(null, known[0] as GameEvent);
  // The game is played again without the events of unknown types, so its `seq` is a place in `known`.
  for (let event = known[1]; event; event = known[state.seq]) {
    const command = commandIn(event, state);
    if (!command) return altered(event, event.seq, "nothing that a manager did leads to it");
    const decision = decide(state, command, draws);
    if (!decision.ok) return altered(event, event.seq, `the rules refuse it (${decision.error.message})`);
    if (decision.events.length === 0) return altered(event, event.seq, "it changes nothing");
    for (const due of decision.events) {
      const logged = known[due.seq - 1];
      const differs = logged && difference(logged, due);
      if (differs) return altered(logged, logged.seq, differs);
    }
    state = decision.state;
  }
  return null;
}
