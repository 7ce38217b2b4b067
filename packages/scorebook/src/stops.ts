import { isKnownEvent, type GameEvent } from "@hotcorner/rules";

/** What follows a play of its own accord, and is shown with it. */
const AFTERMATH: ReadonlySet<GameEvent["type"]> = new Set([
  "PointsCharged",
  "PitcherTired",
  "PitcherFaded",
  "EarlyHookDropped",
  "EarlyHookSettled",
  "CompleteGameRolled",
  "ShutoutExtended",
  "ReserveSpent",
  "OutingResumed",
  "PitcherEntered",
  "HalfInningEnded",
  "GameEnded",
  "SecretRevealed",
] as const);

/** Where a replay stops: before the first pitch, and after each play. A third out stays in its own half-inning. */
export function stops(log: readonly GameEvent[]): number[] {
  const seqs: number[] = [];
  const [created] = log;
  const resumed = created?.type === "GameCreated" && created.origin !== undefined;
  let seated = 0;
  const known = log.filter(isKnownEvent);
  known.forEach((event, index) => {
    if (event.type === "ManagerSeated") seated++;
    const opens = seqs.length === 0 && (event.type === "HalfInningStarted" || (resumed && seated === 2));
    if (!opens && event.type !== "PlayMade" && event.type !== "GameEnded") return;
    let last = index;
    while (last + 1 < known.length && AFTERMATH.has((known[last + 1] as GameEvent).type)) last++;
    const { seq } = known[last] as GameEvent;
    if (seqs.at(-1) !== seq) seqs.push(seq);
  });
  return seqs;
}

/** The last event of the play that holds `seq`, or the end of the log if that play is not over. */
export function endOfPlay(log: readonly GameEvent[], seq: number): number {
  return stops(log).find((stop) => stop >= seq) ?? log.length;
}
