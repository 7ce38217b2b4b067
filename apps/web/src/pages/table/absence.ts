import { type GameState, type Side, SIDES } from "@hotcorner/rules";
import type { GameView } from "@hotcorner/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import "../../ui/countdown";
import { managerName } from "./game/names";

const WELCOME_MS = 6000;

/** The managers who have sat down and are not at the table now, or who keep a game of their series waiting. */
export function awaySides(game: GameState, { table, claimableAt }: GameView): Side[] {
  const expected = (side: Side): boolean => game.seats[side]?.computer === false || claimableAt[side] !== null;
  return SIDES.filter((side) => !game.result && expected(side) && table?.presence[side].present === false);
}

/** Says who has dropped and who has returned, and offers the ways on. Fires `stand-in` and `claim`. */
@customElement("hc-absence")
export class Absence extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) view!: GameView;
  @state() private returned: Side | undefined;
  /** He has chosen to wait, so the offer is folded away. */
  @state() private waiting = false;
  private away: Side[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    const away = awaySides(this.game, this.view).filter((side) => side !== this.view.seat);
    const back = this.away.find((side) => !away.includes(side));
    this.away = away;
    if (!changed.has("view") || !back || this.game.result) return;
    this.returned = back;
    this.waiting = false;
    setTimeout(() => (this.returned = undefined), WELCOME_MS);
  }

  private offer(side: Side): unknown {
    const { seat, claimableAt, table } = this.view;
    const from = claimableAt[side];
    if (table?.presence[side].standIn) return "The computer has the seat until then.";
    if (!seat || from === null) return nothing;
    if (from > Date.now()) {
      return html`<span aria-live="off"
        >You may go on without waiting in
        <hc-countdown .until=${from} @elapsed=${() => this.requestUpdate()}></hc-countdown>.</span
      >`;
    }
    const fold = (): void => void (this.waiting = !this.waiting);
    return html`<button class="small" @click=${fold}>${this.waiting ? "Stop waiting…" : "Wait"}</button>
      <button class="small" ?hidden=${this.waiting} @click=${() => this.fire("stand-in")}>
        Let the computer take the seat
      </button>
      <button class="small" ?hidden=${this.waiting} @click=${() => this.fire("claim")}>Claim the game</button>`;
  }

  override render(): TemplateResult {
    const name = (side: Side): string => managerName(this.game, side);
    const gone = (side: Side): string =>
      this.game.seats[side] ? `${name(side)} has dropped and may return.` : "The other manager has not sat down yet.";
    const { away, returned } = this;
    return html`<div role="status">
      ${away.map((side) => html`<div class="notice row"><b>${gone(side)}</b> ${this.offer(side)}</div>`)}
      ${returned && !away.includes(returned) ? html`<div class="notice good"><b>${name(returned)} has returned.</b></div>` : nothing}
    </div>`;
  }
}
