import {
  basesCode,
  basesLabel,
  batterUp,
  battingClub,
  currentOuting,
  fieldingClub,
  type GameState,
} from "@hotcorner/rules";
import { sentence } from "./field";
import { scoreLine } from "./play-by-play";
import { RUNNER_LABELS } from "../labels";
import { fullName, inningName } from "../names";

/** "Top of the 8th, 1 out, first and third. Reds 4, Yankees 3. Babe Ruth is up against Gary Nolan." */
export function tellSituation(state: GameState): string {
  const runners = RUNNER_LABELS[basesLabel(basesCode(state.bases))];
  const batter = fullName(battingClub(state), batterUp(state));
  const pitcher = fullName(fieldingClub(state), currentOuting(state).pitcher);
  const matchup = sentence(`${batter} is up against ${pitcher}`);
  return `${inningName(state.inning, state.half)}, ${state.outs} out, ${runners}. ${scoreLine(state)}. ${matchup}`;
}
