import {
  type Answer,
  type Base,
  type Club,
  type GameState,
  isBatter,
  isPitcher,
  type PlayerId,
  type Side,
  whyNotPinchHit,
  whyNotPinchRun,
  whyNotRelieve,
} from "@hotcorner/rules";

/** The substitutions that send in one player. */
export type Swap = "pinchHit" | "pinchRun" | "relieve";
export type SubstitutionKind = Swap | "changeLineup";

export function occupiedBases(state: GameState): Base[] {
  return ([1, 2, 3] as const).filter((base) => state.bases[base - 1]);
}

/** Whether it is a man's job: pitching for a pitcher, and hitting or running for the others. */
export function suits(club: Club, swap: Swap, id: PlayerId): boolean {
  return (swap === "relieve" ? isPitcher : isBatter)(club, id);
}

/** Who might go in: those whose job it is first, and relievers before the rotation. */
export function candidates(state: GameState, side: Side, swap: Swap): PlayerId[] {
  const club = state.fixture.clubs[side];
  const rank = (id: PlayerId): number => (suits(club, swap, id) ? Number(club.rotation.includes(id)) : 2);
  const { bench, pitcher } = state.teams[side];
  const bases: Base[] = swap === "pinchRun" ? occupiedBases(state) : [1];
  // With a designated hitter, the pitcher may be able to hit or run though he is already in the game.
  const fromMound = pitcher !== null && bases.some((base) => !whyNotSwap(state, side, swap, pitcher, base));
  return [...bench, ...(fromMound ? [pitcher] : [])].sort((one, other) => rank(one) - rank(other));
}

export function swapAnswer(swap: Swap, player: PlayerId, base: Base): Answer {
  if (swap === "relieve") return { type: swap, pitcher: player };
  return swap === "pinchHit" ? { type: swap, player } : { type: swap, base, player };
}

export function whyNotSwap(state: GameState, side: Side, swap: Swap, player: PlayerId, base: Base): string | null {
  if (swap === "relieve") return whyNotRelieve(state, side, player);
  return swap === "pinchHit" ? whyNotPinchHit(state, player) : whyNotPinchRun(state, base, player);
}

/** Why no substitution of this kind can be made, or null if one can. */
export function whyNoMove(state: GameState, side: Side, move: SubstitutionKind): string | null {
  if (move === "changeLineup") return null;
  const bases: Base[] = move === "pinchRun" ? occupiedBases(state) : [1];
  if (!bases.length) return "There is nobody on base to run for.";
  const reasons = candidates(state, side, move).flatMap((id) =>
    bases.map((base) => whyNotSwap(state, side, move, id, base)),
  );
  return reasons.includes(null) ? null : (reasons[0] ?? "There is nobody left on the bench.");
}
