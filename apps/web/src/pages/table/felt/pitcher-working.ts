import {
  currentTop,
  type GameState,
  gradeOf,
  type Outing,
  pitchingOf,
  runAllowance,
  type Side,
} from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { eitherLength } from "../game/either-length";
import { rangeName } from "../game/names";

function gauge(label: unknown, used: number, of: number, text = `${used} of ${of}`): TemplateResult {
  const strain = used > of ? "over" : used >= of - 2 ? "near" : "";
  return html`<div class="gauge ${strain}">
    <dt>${label}</dt>
    <dd>${text}<progress aria-hidden="true" value=${used} max=${of || 1}></progress></dd>
  </div>`;
}

/** What has been taken off his printed range, and why. */
function deductions(outing: Outing, printedTop: number): string[] {
  const cause =
    outing.tiredAt !== null ? "tired" : outing.hook === "dropped" ? "Early Hook, this inning" : "Early Hook";
  const steps: [number, string][] = [
    [printedTop - outing.top, "recent work"],
    [outing.penalty, "points"],
    [gradeOf(outing) === "B" ? 2 : 0, cause],
    [outing.steps, "fading"],
  ];
  return steps.filter(([count]) => count > 0).map(([count, why]) => `−${count} ${why}`);
}

/** The bookkeeping of a pitcher's endurance, under whichever rules are on. */
export function pitcherWorking(state: GameState, side: Side): TemplateResult | typeof nothing {
  const outing = state.outings[side];
  if (!outing) return nothing;
  const card = pitchingOf(state.fixture.clubs[side], outing.pitcher);
  const { poe, limit, reserve } = outing;
  const grade = gradeOf(outing);
  const full = outing.starter ? card.sr : card.rr;
  const notes = deductions(outing, Number(card.pb.slice(2)));
  if (reserve === 0) notes.push("Spent: only the batter's card is read");
  if (outing.limitBeforeShutout !== null && outing.runs === 0) notes.push("Limit extended for the shutout");
  const allowance = outing.starter && (state.fixture.switches.earlyHook || state.fixture.switches.completeGame);
  return html`<div class="working" role="group" aria-label="The pitcher's working">
    <dl>
      ${poe === null ? nothing : gauge(eitherLength("Points this inning", "Pts"), outing.points, poe)}
      ${limit === null ? nothing : gauge(eitherLength("Batters faced", "BF"), outing.battersFaced, limit)}
      ${reserve === null ? nothing : gauge(outing.starter ? "SR" : "RR", full - reserve, full, `${reserve} of ${full} left`)}
      <div class="facts">
        <dt>Range</dt>
        <dd>${rangeName(currentTop(outing))} <small>${card.printedPb ? "dealt" : "printed"} ${card.pb}</small></dd>
      </div>
      ${
        grade
          ? html`<div class="facts">
              <dt>Grade</dt>
              <dd class="grade-${grade}">${grade}</dd>
            </div>`
          : nothing
      }
      <div class="facts">
        <dt>Runs</dt>
        <dd>
          ${outing.runs}${allowance ? html` <small title="His run allowance">vs ${runAllowance(card.era)}</small>` : nothing}
        </dd>
      </div>
    </dl>
    ${notes.length ? html`<p>${notes.join(" · ")}</p>` : nothing}
  </div>`;
}
