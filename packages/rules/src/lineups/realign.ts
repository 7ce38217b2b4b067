import type { Club, Lineup, LineupSpot, PlayerId } from "../club";
import { isBatter, isPitcher, pitchingOf, playsAt } from "../players";
import { isFieldPosition, isPinch, type FieldPosition, type Position } from "../positions";
import type { Side } from "../sides";
import type { GameState, Team } from "../state";

/** No pitch is thrown until the defence is legal. */
export function mustRealign(team: Team): boolean {
  return team.pitcher === null || team.mustLeave !== null || team.order.some(({ position }) => isPinch(position));
}

/** A pinch hitter stays in if he can play the position or trade with one who can; otherwise the bench fills it. */
function fill(club: Club, order: LineupSpot[], slot: number, position: FieldPosition, bench: PlayerId[]): void {
  const { player } = order[slot] as LineupSpot;
  order[slot] = { player, position };
  if (playsAt(club, player, position)) return;
  const reserve = bench.find((id) => playsAt(club, id, position));
  const trader = order.find(
    (spot) =>
      isFieldPosition(spot.position) &&
      spot.position !== "P" &&
      playsAt(club, spot.player, position) &&
      playsAt(club, player, spot.position),
  );
  if (trader) {
    order[order.indexOf(trader)] = { player: trader.player, position };
    order[slot] = { player, position: trader.position };
  } else if (reserve !== undefined) {
    order[slot] = { player: reserve, position };
    bench.splice(bench.indexOf(reserve), 1);
  }
}

/** The order with every position filled. Whoever hit for the pitcher stands at P for now. */
function withFielders(club: Club, team: Team, keptBack: PlayerId | null): LineupSpot[] {
  const order = [...team.order];
  const bench = team.bench.filter((id) => id !== keptBack);
  team.order.forEach((spot, slot) => {
    if (!isPinch(spot.position)) return;
    const position = team.fielded[slot] as Position;
    if (position === "P" || spot.player === keptBack) order[slot] = { player: spot.player, position };
    else fill(club, order, slot, position as FieldPosition, bench);
  });
  return order;
}

/** The lineup after a plain change of pitchers. One who comes from the field trades places, which ends the DH. */
export function withReliever(state: GameState, side: Side, pitcher: PlayerId): Lineup {
  const order = withFielders(state.fixture.clubs[side], state.teams[side], pitcher);
  const left = order.find((spot) => spot.player === pitcher)?.position;
  const moved = order.map((spot): LineupSpot => {
    if (spot.player === pitcher) return { player: pitcher, position: "P" };
    if (left === undefined) return spot.position === "P" ? { player: pitcher, position: "P" } : spot;
    return spot.position === "P" || spot.position === "DH" ? { player: spot.player, position: left } : spot;
  });
  return { order: moved, pitcher };
}

function firstReliever(state: GameState, side: Side): PlayerId {
  const club = state.fixture.clubs[side];
  const { bench, order, fielded } = state.teams[side];
  const call = (id: PlayerId): number =>
    pitchingOf(club, id).reliefGames - 100 * (state.fixture.status[side][id]?.weary ?? 0);
  const [best] = bench.filter((id) => isPitcher(club, id)).sort((a, b) => call(b) - call(a));
  // With the bullpen empty, the man who hit for the pitcher takes the mound.
  return best ?? (order[fielded.indexOf("P")] as LineupSpot).player;
}

/** An ordinary way to make the defence legal after pinch hitters, pinch runners, an ejection or an injury. */
export function realigned(state: GameState, side: Side): Lineup {
  const team = state.teams[side];
  if (team.pitcher === null || team.pitcher === team.mustLeave)
    return withReliever(state, side, firstReliever(state, side));
  return { order: withFielders(state.fixture.clubs[side], team, null), pitcher: team.pitcher };
}

/** Who bats when the batter has to leave. The rules remove a batter only while the bench has somebody. */
export function firstPinchHitter(state: GameState, side: Side): PlayerId {
  const club = state.fixture.clubs[side];
  const { bench, fielded, up } = state.teams[side];
  const position = fielded[up] as Position;
  const suited = bench.find((id) => isFieldPosition(position) && position !== "P" && playsAt(club, id, position));
  return suited ?? bench.find((id) => isBatter(club, id)) ?? (bench[0] as PlayerId);
}
