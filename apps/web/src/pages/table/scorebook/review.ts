import { type GameState, type Review, type ReviewedDecision, type Side, SIDES } from "@hotcorner/rules";
import { clubTitle, describeAnswer, tellLuck, tellManaging, tellSpot, winPoints } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";

export interface ReviewActions {
  readonly seek: (seq: number) => void;
  /** Null for a log that was opened from a file. */
  readonly whatIf: ((made: ReviewedDecision) => void) | null;
}

function decision(made: ReviewedDecision, game: GameState, { seek, whatIf }: ReviewActions): TemplateResult {
  const club = game.fixture.clubs[made.side];
  const costly = made.margin < 0;
  return html`<li>
    <b class=${costly ? "bad" : "good"}>${costly ? "−" : "+"}${winPoints(made.margin)}</b>
    <p>
      <b>${describeAnswer(made.chosen, club, made.chance)}.</b> ${costly ? "Better" : "Compared with"}:
      ${describeAnswer(made.alternative, club, made.chance)}. <small>${tellSpot(made, game)}</small>
    </p>
    <div class="stack no-print">
      <button class="small" @click=${() => seek(made.seq)}>Show<span class="spoken"> this play</span></button>
      ${whatIf && costly ? html`<button class="small" aria-haspopup="dialog" @click=${() => whatIf(made)}>Try it<span class="spoken"> as a what-if</span></button>` : nothing}
    </div>
  </li>`;
}

function manager({ managers }: Review, side: Side, game: GameState, actions: ReviewActions): TemplateResult {
  const { costliest, best } = managers[side];
  const list = (title: string, made: readonly ReviewedDecision[], none: string): TemplateResult =>
    html`<h4 class="eyebrow">${title}</h4>
      ${
        made.length > 0
          ? html`<ol class="decisions">
              ${made.map((each) => decision(each, game, actions))}
            </ol>`
          : html`<p class="muted">${none}</p>`
      }`;
  return html`<section>
    <h3>${game.seats[side]?.name}, ${clubTitle(game.fixture.clubs[side])}</h3>
    <p>${tellManaging(managers[side])}</p>
    ${list("Costliest", costliest, "No mistake worth the name.")}
    ${list("Best", best, "Nothing that beat the ordinary choice by much.")}
  </section>`;
}

export function review(report: Review, game: GameState, actions: ReviewActions): TemplateResult {
  return html`<p class="notice good">${tellLuck(report, game)}</p>
    <div class="columns">${SIDES.map((side) => manager(report, side, game, actions))}</div>
    <p class="small muted">
      A point is one percent of a win. Each choice is judged by what was known when it was made, not by how it turned
      out.
    </p>`;
}
