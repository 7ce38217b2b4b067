import type { GameView } from "@hotcorner/protocol";
import { awaiting, type GameState, type Side, SIDES } from "@hotcorner/rules";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "../../ui/countdown";
import { Part } from "../../ui/part";
import { managerName } from "./game/names";

const WELCOME_MS = 6000;

/** The managers who have sat down and are not at the table now, or who keep a game of their series waiting. */
export function awaySides(game: GameState, { table, claimableAt }: GameView): Side[] {
  const expected = (side: Side): boolean => game.seats[side]?.computer === false || claimableAt[side] !== null;
  return SIDES.filter((side) => !game.result && expected(side) && table?.presence[side].present === false);
}

/** A what-if has no lineups to hand in, so any play of its own counts. */
function hasManaged({ events }: GameView, side: Side): boolean {
  return events.some((event) => event.type === "PlayMade" || (event.type === "LineupSet" && event.side === side));
}

/**
 * Says who is away, who has returned and whose seat the computer has, and offers what the game's pace allows.
 * Fires `stand-in`, `take-back`, and `confirm` with "claim" or "callOff".
 */
@customElement("hc-absence")
export class Absence extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) view!: GameView;
  @state() private welcome: { readonly side: Side; readonly words: string } | undefined;
  /** He has chosen to wait, so the offer is folded away. */
  @state() private waiting = false;
  private away: Side[] = [];
  /** Those who are known to have been at the table, from this page's own sight of them or from the log. */
  private readonly met = new Set<Side>();

  private get slow(): boolean {
    return this.view.table?.options.pace === "slow";
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const away = awaySides(this.game, this.view).filter((side) => side !== this.view.seat);
    const back = this.away.find((side) => !away.includes(side));
    this.away = away;
    if (changed.has("view") && back && !this.game.result) {
      this.welcome = { side: back, words: this.met.has(back) ? "has returned" : "has come to the table" };
      this.waiting = false;
      setTimeout(() => (this.welcome = undefined), WELCOME_MS);
    }
    for (const side of SIDES)
      if (this.view.table?.presence[side].present || hasManaged(this.view, side)) this.met.add(side);
  }

  private button(label: string, event: string, detail?: string): TemplateResult {
    return html`<button class="small" @click=${() => this.fire(event, detail)}>${label}</button>`;
  }

  /** In a live game the count runs only while he owes a decision. */
  private liveOffer(side: Side): unknown {
    const { seat, claimableAt, connection } = this.view;
    const from = claimableAt[side];
    // Cut off from the server, this page cannot know that he is still away.
    if (!seat || from === null || connection !== "live") return nothing;
    if (from > Date.now()) {
      return html`<span aria-live="off"
        >You may go on without waiting in
        <hc-countdown .until=${from} @elapsed=${() => this.requestUpdate()}></hc-countdown>.</span
      >`;
    }
    const fold = (): void => void (this.waiting = !this.waiting);
    const ways = [
      this.button("Let the computer take the seat", "stand-in"),
      this.button("Claim the game…", "confirm", "claim"),
    ];
    return html`<button class="small" @click=${fold}>${this.waiting ? "Stop waiting…" : "Wait"}</button>
      ${this.waiting ? nothing : ways}`;
  }

  private about(side: Side): TemplateResult | typeof nothing {
    const { game, view } = this;
    const name = managerName(game, side);
    const notice = (headline: string, rest: unknown): TemplateResult =>
      html`<div class="notice row"><b>${headline}</b> ${rest}</div>`;
    const presence = view.table?.presence[side];
    if (presence?.handedOver) {
      return side === view.seat
        ? notice("The computer is managing for you.", this.button("Take my seat back", "take-back"))
        : notice(`${name} has handed the seat to the computer for now.`, nothing);
    }
    if (!this.away.includes(side)) return nothing;
    if (presence?.standIn) return notice(`${name} is away.`, "The computer has the seat until he returns.");
    if (this.slow) {
      const owes = view.seat !== null && awaiting(game).includes(side);
      return owes ? notice(`${name} is away.`, "This is a slow game, so you need not wait here.") : nothing;
    }
    const gone = `${name} ${this.met.has(side) ? "has dropped and may return" : "has not come to the table yet"}.`;
    return notice(gone, this.liveOffer(side));
  }

  override render(): TemplateResult {
    const { game, view, away, welcome } = this;
    // Once play has begun, only a long silence lets a game be called off. A what-if has innings before it has managers.
    const idle = game.inning > 0 && game.seats.home && game.seats.visitor && view.table?.mayCallOff;
    return html`<div role="status" ?hidden=${game.result !== null}>
      ${SIDES.map((side) => this.about(side))}
      ${idle ? html`<div class="notice row"><b>Nothing has been played for a long time.</b> ${this.button("Call it off…", "confirm", "callOff")}</div>` : nothing}
      ${welcome && !away.includes(welcome.side) ? html`<div class="notice good"><b>${managerName(game, welcome.side)} ${welcome.words}.</b></div>` : nothing}
    </div>`;
  }
}
