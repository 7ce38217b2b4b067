import {
  fold,
  type GameEvent,
  type GameState,
  type Review,
  type ReviewedDecision,
  type Side,
  SIDES,
} from "@hotcorner/rules";
import { titleInGame } from "@hotcorner/scorebook";
import { tellChoices, tellLuck, tellManaging, tellSpot, winPoints } from "@hotcorner/scorebook/review-wording";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { modal } from "../../../ui/modal";
import { Part } from "../../../ui/part";
import "./what-if";

interface ReviewActions {
  readonly seek: (seq: number) => void;
  /** Null for a log that was opened from a file. */
  readonly whatIf: ((made: ReviewedDecision) => void) | null;
}

function decision(made: ReviewedDecision, game: GameState, { seek, whatIf }: ReviewActions): TemplateResult {
  const { chosen, alternative } = tellChoices(made, game);
  const costly = made.margin < 0;
  return html`<li>
    <b class=${costly ? "bad" : "good"}>${costly ? "−" : "+"}${winPoints(made.margin)}</b>
    <p>
      <b>${chosen}.</b> ${costly ? "Better" : "Compared with"}: ${alternative}. <small>${tellSpot(made, game)}</small>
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
    <h3>${game.seats[side]?.name}, ${titleInGame(game.fixture.clubs, side)}</h3>
    <p>${tellManaging(managers[side])}</p>
    ${list("Costliest", costliest, "No mistake worth the name.")}
    ${list("Best", best, "Nothing that beat the ordinary choice by much.")}
  </section>`;
}

function review(report: Review, game: GameState, actions: ReviewActions): TemplateResult {
  return html`<p class="notice good">${tellLuck(report, game)}</p>
    <div class="columns">${SIDES.map((side) => manager(report, side, game, actions))}</div>
    <p class="small muted">
      A point is one percent of a win. Each choice is judged by what was known when it was made, not by how it turned
      out.
    </p>`;
}

const reviews = new WeakMap<readonly GameEvent[], Review>();

/** Each manager's best and costliest decisions in a finished game. */
@customElement("hc-review")
export class ReviewPage extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @property({ attribute: false }) seek!: (seq: number) => void;
  /** False for a log that was opened from a file. */
  @property({ attribute: false }) mayFork = false;
  /** The decision that he is about to play again as a what-if. */
  @state() private retrying: ReviewedDecision | null = null;
  @state() private failed = false;
  private worker: Worker | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { events } = this;
    if (!changed.has("events") || reviews.has(events)) return;
    this.worker?.terminate();
    this.failed = false;
    const worker = (this.worker = new Worker("/review.worker.js", { type: "module" }));
    worker.onerror = (): void => void (this.failed = true);
    worker.onmessage = ({ data }: MessageEvent<Review>): void => {
      reviews.set(events, data);
      worker.terminate();
      this.requestUpdate();
    };
    worker.postMessage(events);
  }

  override render(): TemplateResult {
    const { events, seek, retrying } = this;
    const report = reviews.get(events);
    if (this.failed)
      return html`<p class="notice bad" role="alert">
        The review could not be made. Check the connection and reload.
      </p>`;
    if (!report) return html`<p role="status">Weighing every decision…</p>`;
    const whatIf = this.mayFork ? (made: ReviewedDecision) => void (this.retrying = made) : null;
    const form =
      retrying && html`<hc-what-if .events=${events} .seq=${retrying.seq} .seat=${retrying.side}></hc-what-if>`;
    return html`${review(report, fold(events), { seek, whatIf })}
    ${form ? modal("What if?", form, () => (this.retrying = null)) : nothing}`;
  }
}
