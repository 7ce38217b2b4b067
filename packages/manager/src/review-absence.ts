import {
  battingSide,
  fieldingSide,
  SIDES,
  statesOf,
  type BySide,
  type GameEvent,
  type GameState,
  type Side,
} from "@hotcorner/rules";

/** The side whose answer an event records, if it records one. */
function answeringSide(event: GameEvent, state: GameState): Side | null {
  switch (event.type) {
    case "DefenseDeclared":
    case "ThrowChosen":
      return fieldingSide(state);
    case "OffenseDeclared":
    case "RunnerDirected":
      return battingSide(state);
    case "LineupSet":
    case "LineupChanged":
    case "PinchHitterSent":
    case "PinchRunnerSent":
    case "DeclarationSealed":
      return event.side;
    default:
      return null;
  }
}

/** For each side, the `seq` of every event that records an answer which the clock or a stand-in gave for it. */
export function answeredForManagers(log: readonly GameEvent[]): BySide<ReadonlySet<number>> {
  const seqs = { visitor: new Set<number>(), home: new Set<number>() };
  const clockRanOut = { visitor: false, home: false };
  const lastWasForHim = { visitor: false, home: false };
  for (const { event, before, inherited } of statesOf(log)) {
    if (inherited || !before) continue;
    if (event.type === "ClockRanOut") clockRanOut[event.side] = true;
    const side = answeringSide(event, before);
    if (side) {
      lastWasForHim[side] = clockRanOut[side] || before.standIns[side];
      clockRanOut[side] = false;
    }
    // A sealed declaration belongs to whoever sealed it, though he may have come or gone before it is shown.
    const answering = event.type === "DeclarationsRevealed" ? SIDES : side ? [side] : [];
    for (const each of answering) if (lastWasForHim[each]) seqs[each].add(event.seq);
  }
  return seqs;
}
