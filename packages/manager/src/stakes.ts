import { currentOuting, currentTop, promptKind, type GameState, type Side, type Stake } from "@hotcorner/rules";
import { leadOf, spotDue } from "./odds/outlook";

/** Beyond this lead no tactic changes who is likely to win. */
const OUT_OF_REACH = 6;

/** The tying run is at least on deck, or the batting club is within two either way. */
function isLateAndClose(state: GameState): boolean {
  const lead = leadOf(state);
  const runners = state.bases.filter((runner) => runner !== null).length;
  return state.inning >= 7 && lead <= 1 && lead >= -2 - runners;
}

/** He is asked about before each inning and after each man who reaches, not while he is getting outs. */
function isTiring(state: GameState): boolean {
  const outing = currentOuting(state);
  if (outing.battersFaced === 0 || (state.underWay && outing.streak === 0)) return false;
  const top = currentTop(outing);
  if (top === null || top < outing.top) return true;
  const batters = state.underWay ? 0 : 3;
  if (outing.limit !== null && outing.battersFaced + batters > outing.limit) return true;
  return (outing.reserve !== null && outing.reserve <= 2) || (state.underWay && outing.runs >= 5);
}

function fieldingStake(state: GameState): Stake | null {
  if (isTiring(state)) return "tiringPitcher";
  if (Math.abs(leadOf(state)) > OUT_OF_REACH) return null;
  const { position } = spotDue(state, 0);
  if (position === "PH") return "pinchHitter";
  if (isLateAndClose(state)) return "lateAndClose";
  if (state.bases[1] ?? state.bases[2]) return "scoringPosition";
  return position === "P" && state.bases[0] && state.outs < 2 && state.fixture.switches.infield ? "buntThreat" : null;
}

function battingStake(state: GameState): Stake | null {
  if (spotDue(state, 0).position === "P") return "pitcherDueUp";
  if (isLateAndClose(state)) return "lateAndClose";
  if (state.bases[1] ?? state.bases[2]) return "scoringPosition";
  return state.bases[0] ? "runnerOn" : null;
}

/** What is at stake in a side's open prompt; null when it is routine, and standing orders may answer it. */
export function whyItMatters(state: GameState, side: Side): Stake | null {
  switch (promptKind(state, side)) {
    case "defense":
      return fieldingStake(state);
    case "offense":
      return battingStake(state);
    case "run":
    case "throw":
      return "closePlay";
    case "lineup":
    case "realign":
      return "lineup";
    case null:
      return null;
  }
}
