import { defaultPace, type Pace } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { PACE_NOTES } from "../games/terms";
import { segments } from "../segments";
import type { GamePlan } from "./game-plan";

const PACES = [
  [null, "Automatic"],
  ["live", "Live"],
  ["slow", "Slow"],
] as const;

function note({ pace, clockSeconds }: GamePlan, mayChallenge: boolean): string {
  if (pace) return PACE_NOTES[pace];
  if (defaultPace({ opponent: "friend", clockSeconds }) === "live")
    return `Live, as the clock is short. ${PACE_NOTES.live}`;
  if (!mayChallenge) return `Slow. ${PACE_NOTES.slow}`;
  return "Slow with a friend: come and go as you like. Live for an open challenge: two minutes away on your turn can lose it.";
}

/** The opponent is chosen last, by the button that starts the game, so the usual pace is a choice of its own. */
export function paceField(plan: GamePlan, mayChallenge: boolean, choose: (pace: Pace | null) => void): TemplateResult {
  return html`<div class="pace">
    ${segments("Pace", PACES, plan.pace, choose)}
    <p class="small muted" aria-live="polite">${note(plan, mayChallenge)}</p>
  </div>`;
}
