import type { Lineup, LineupSpot, PlayerId } from "../club";
import type { Base } from "../play";
import { isOnClub } from "../players";
import type { Side } from "../sides";
import { batterUp, battingSide, runnerOn, type GameState } from "../state";
import { hasDh, nameOf, spotOf, whyNotNine } from "./card";
import { changesTo } from "./changes";
import { whyBreaksDhRule, whyMustBat, whyPitcherCannotPinch } from "./designated-hitter";
import { withReliever } from "./realign";

function whyNotAvailable(state: GameState, side: Side, id: PlayerId): string | null {
  const club = state.fixture.clubs[side];
  const team = state.teams[side];
  if (team.bench.includes(id)) return null;
  if (!isOnClub(club, id)) return `${nameOf(club, id)} is not on the ${club.name}.`;
  if (id === team.pitcher || team.order.some((spot) => spot.player === id)) {
    return `${nameOf(club, id)} is already in the game.`;
  }
  return `${nameOf(club, id)} is not on the bench: he has left the game, or did not dress for it.`;
}

/** Official Baseball Rules 5.10(f) and (g), as they stood before the three-batter minimum. */
function whyMustPitch(state: GameState, side: Side): string | null {
  const { pitcher, mustLeave } = state.teams[side];
  const outing = state.outings[side];
  if (pitcher === null || pitcher === mustLeave || !outing || outing.battersFaced > 0) return null;
  const retiredTheSide = outing.outs > 0 && (outing.innings > 1 || side === battingSide(state));
  return retiredTheSide ? null : `${nameOf(state.fixture.clubs[side], pitcher)} must pitch to one batter first.`;
}

function whyNotPitcher(state: GameState, side: Side, { order, pitcher }: Lineup): string | null {
  const team = state.teams[side];
  if (pitcher === team.pitcher) return null;
  const name = nameOf(state.fixture.clubs[side], pitcher);
  if (team.pitched.includes(pitcher)) return `${name} has already left the mound, and cannot pitch again.`;
  const inOrder = order.some((spot) => spot.player === pitcher);
  return (inOrder ? null : whyNotAvailable(state, side, pitcher)) ?? whyMustPitch(state, side);
}

/** Why the club in the field cannot change to this lineup card, or null. */
export function whyNotChange(state: GameState, side: Side, lineup: Lineup): string | null {
  if (side === battingSide(state)) return "A club changes its fielders and its pitcher while it is in the field.";
  const club = state.fixture.clubs[side];
  const team = state.teams[side];
  const fault = whyNotNine(club, lineup);
  if (fault !== null) return fault;
  for (const [slot, { player, position }] of lineup.order.entries()) {
    const was = team.order[slot] as LineupSpot;
    if (position === "DH" && was.position !== "DH") {
      return hasDh(team) ? "The designated hitter keeps his place in the order." : "The club has no designated hitter.";
    }
    if (player === was.player) continue;
    if (team.order.some((spot) => spot.player === player))
      return `${nameOf(club, player)} keeps his place in the order.`;
    const pitcherEnters = player === team.pitcher && position !== "DH";
    const reason = pitcherEnters ? null : whyNotAvailable(state, side, player);
    if (reason !== null) return reason;
  }
  const { mustLeave } = team;
  if (mustLeave !== null && (lineup.pitcher === mustLeave || lineup.order.some((spot) => spot.player === mustLeave))) {
    return `${nameOf(club, mustLeave)} has to leave the game.`;
  }
  return (
    whyNotPitcher(state, side, lineup) ??
    whyBreaksDhRule(state, side, lineup) ??
    (changesTo(state, side, lineup).length > 0 ? null : "That changes nothing.")
  );
}

export function whyNotRelieve(state: GameState, side: Side, pitcher: PlayerId): string | null {
  if (pitcher === state.teams[side].pitcher)
    return `${nameOf(state.fixture.clubs[side], pitcher)} is already pitching.`;
  return whyNotChange(state, side, withReliever(state, side, pitcher));
}

function whyNotReplace(state: GameState, leaving: PlayerId, player: PlayerId): string | null {
  const side = battingSide(state);
  const team = state.teams[side];
  if (player === team.pitcher && !spotOf(team, player)) return whyPitcherCannotPinch(state, side, leaving);
  const pitching = spotOf(team, leaving)?.position === "P";
  return whyNotAvailable(state, side, player) ?? (pitching ? whyMustPitch(state, side) : null);
}

export function whyNotPinchHit(state: GameState, player: PlayerId): string | null {
  const batter = batterUp(state);
  return whyNotReplace(state, batter, player) ?? whyMustBat(state, battingSide(state), batter);
}

export function whyNotPinchRun(state: GameState, base: Base, player: PlayerId): string | null {
  const { mustLeave } = state.teams[battingSide(state)];
  if (mustLeave !== null) return "The batter has to be replaced first.";
  const runner = runnerOn(state, base);
  return runner
    ? whyNotReplace(state, runner.player, player)
    : `Nobody is on ${["first", "second", "third"][base - 1]}.`;
}
