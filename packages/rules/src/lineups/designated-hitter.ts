/** Rule 5.11: when the designated hitter may be replaced, and what costs a club its DH. */
import type { Lineup, PlayerId } from "../club";
import { isFieldPosition } from "../positions";
import { opponent, type Side } from "../sides";
import type { GameState } from "../state";
import { hasDh, nameOf, spotOf } from "./card";

/** 5.11(a)(2): the starting DH bats once, unless the other club changes pitchers. One who is hurt or ejected leaves. */
export function whyMustBat(state: GameState, side: Side, player: PlayerId): string | null {
  const { dhYetToBat, mustLeave } = state.teams[side];
  if (player !== dhYetToBat || player === mustLeave || state.teams[opponent(side)].pitched.length > 1) return null;
  const name = nameOf(state.fixture.clubs[side], player);
  return `${name} started as the designated hitter, so he must bat once unless the other club changes pitchers.`;
}

/** 5.11(b): a starter who was his own DH and has been replaced as a hitter may pitch on, but not bat again. */
export function whyPitcherCannotBat(state: GameState, side: Side): string | null {
  const { pitcher, twoWayStarter } = state.teams[side];
  if (pitcher === null || pitcher !== twoWayStarter) return null;
  return `${nameOf(state.fixture.clubs[side], pitcher)} was replaced as the designated hitter, and cannot bat again.`;
}

/** 5.11(a)(10): a pitcher who is not in the order may hit or run for the DH, and for nobody else. */
export function whyPitcherCannotPinch(state: GameState, side: Side, leaving: PlayerId): string | null {
  if (spotOf(state.teams[side], leaving)?.position === "DH") return whyPitcherCannotBat(state, side);
  return "The pitcher may hit or run only for the designated hitter.";
}

/** Why a new lineup card breaks these rules, or null. */
export function whyBreaksDhRule(state: GameState, side: Side, lineup: Lineup): string | null {
  const team = state.teams[side];
  const club = state.fixture.clubs[side];
  const { pitcher, dhYetToBat } = team;
  const entersAt = pitcher !== null && !spotOf(team, pitcher) ? spotOf(lineup, pitcher)?.position : undefined;
  if (hasDh(lineup)) {
    // 5.11(a)(9) and (14): a man in the order takes the mound.
    if (lineup.pitcher !== pitcher && spotOf(lineup, lineup.pitcher))
      return `${nameOf(club, lineup.pitcher)} can come in to pitch only if the club gives up its designated hitter.`;
    // 5.11(a)(8): the pitcher moves to another position.
    if (pitcher !== null && entersAt && isFieldPosition(entersAt))
      return `${nameOf(club, pitcher)} can move to ${entersAt} only if the club gives up its designated hitter.`;
  }
  const dhLeaves = dhYetToBat !== null && spotOf(team, dhYetToBat) && !spotOf(lineup, dhYetToBat);
  return (
    (entersAt ? whyPitcherCannotBat(state, side) : null) ?? (dhLeaves ? whyMustBat(state, side, dhYetToBat) : null)
  );
}
