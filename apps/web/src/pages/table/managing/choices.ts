import type { Orders } from "@hotcorner/protocol";
import {
  type Answer,
  batterUp,
  type Defense,
  type GameState,
  playerOf,
  type Prompt,
  type Side,
} from "@hotcorner/rules";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { closeModal, modal } from "../../../ui/modal";
import { Part } from "../../../ui/part";
import type { Statistics } from "../game/cards-of";
import { Keys } from "./keys";
import "./lineup-editor";
import { lastName } from "../game/names";
import { oddsLine, oddsOf, winChange } from "./odds";
import { answerName, type Option, optionsFor } from "./options";
import { ordersSummary, stopSwitch } from "./orders-form";
import type { Move } from "./substitutes";
import "./substitution";

const MOVE_TITLES: Readonly<Record<Move, string>> = {
  pinchHit: "Send up a pinch hitter",
  pinchRun: "Send in a pinch runner",
  relieve: "Go to the bullpen",
  changeLineup: "Change the lineup card",
};

/**
 * A manager's choices. He picks, sees the odds, and confirms with one button that never moves or loses the focus.
 * Fires `answer`, `preview` (a Defense or null), `hold` and `orders`.
 */
@customElement("hc-choices")
export class Choices extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) seat!: Side;
  @property({ attribute: false }) prompt: Prompt | null = null;
  @property({ attribute: false }) statistics: Statistics = {};
  @property({ type: Boolean }) odds = true;
  @property({ type: Boolean }) held = false;
  @property({ attribute: false }) orders!: Orders;
  @state() private selected: Answer | null = null;
  @state() private pointed: string | null = null;
  @state() private move: Move | null = null;

  constructor() {
    super();
    new Keys(this, (key) => this.press(key));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("prompt") || changed.get("prompt")?.id === this.prompt?.id) return;
    closeModal(this.querySelector("dialog"));
    this.selected = this.pointed = this.move = null;
  }

  protected override updated(): void {
    // A choice that held the focus has gone with its prompt.
    if (this.hadFocus && document.activeElement === document.body) this.querySelector<HTMLElement>(".go")?.focus();
  }

  private hadFocus = false;

  protected override update(changed: PropertyValues): void {
    this.hadFocus = this.contains(document.activeElement);
    super.update(changed);
  }

  private get options(): Option[] {
    return this.prompt ? optionsFor(this.game, this.seat, this.prompt, this.selected ?? this.prompt.default) : [];
  }

  private press(key: string): boolean {
    const option = this.options.find((option) => option.key === key);
    if (option) this.pick(option);
    else if (key === " ") this.confirm();
    else if (key === "H") this.fire("hold", !this.held);
    else if (key === "ESCAPE" && this.selected) this.choose(null);
    else return false;
    return true;
  }

  private choose(selected: Answer | null): void {
    this.selected = selected;
    this.pointed = null;
    this.fire("preview", (selected?.type === "defend" ? selected : selected && {}) satisfies Defense | null);
  }

  private pick(option: Option): void {
    if (option.whyNot) this.pointed = option.key;
    else if (option.move) this.move = option.move;
    else this.choose((option.picked && option.without) || (option.answer ?? null));
  }

  private confirm(): void {
    if (this.prompt) this.fire("answer", this.selected ?? this.prompt.default);
  }

  /** The next prompt can come between the two halves of a double click. */
  private clicked(click: MouseEvent): void {
    if (click.detail !== 2) this.confirm();
  }

  private appraisal(answer: Answer | undefined): ReturnType<typeof oddsOf> {
    return this.odds && answer ? oddsOf(this.game, this.seat, answer) : null;
  }

  private button(option: Option): TemplateResult {
    const point = (): void => void (this.pointed = option.key);
    const leave = (): void => void (this.pointed = null);
    return html`<button
      class=${option.move ? "option move" : "option"}
      aria-pressed=${option.picked ?? nothing}
      aria-disabled=${option.whyNot !== null}
      aria-description=${option.whyNot ?? nothing}
      aria-keyshortcuts=${option.key}
      @click=${() => this.pick(option)}
      @mousemove=${point}
      @focus=${point}
      @mouseleave=${leave}
      @blur=${leave}
    >
      <span>${option.label}${option.move ? "…" : ""}</span>
      <kbd aria-hidden="true">${option.key}</kbd>${option.whyNot ? nothing : winChange(this.appraisal(option.answer))}
    </button>`;
  }

  /** What the suggested mending of a lineup does. */
  private changes(answer: Answer): string {
    const club = this.game.fixture.clubs[this.seat];
    const team = this.game.teams[this.seat];
    if (answer.type === "relieve") return `${playerOf(club, answer.pitcher).name} pitches.`;
    if (answer.type !== "changeLineup")
      return "player" in answer ? `${playerOf(club, answer.player).name} goes in.` : "";
    const { order, pitcher } = answer.lineup;
    const moved = order.filter(
      (spot, slot) => spot.player !== team.order[slot]?.player || spot.position !== team.order[slot]?.position,
    );
    if (pitcher !== team.pitcher && !moved.some((spot) => spot.player === pitcher))
      moved.push({ player: pitcher, position: "P" });
    return `Suggested: ${moved.map((spot) => `${playerOf(club, spot.player).name} to ${spot.position}`).join(", ")}.`;
  }

  private explanation(options: Option[], answer: Answer): unknown {
    const pointed = options.find((option) => option.key === this.pointed);
    if (pointed?.whyNot) return html`<span class="why-not"><b>${pointed.label}:</b> ${pointed.whyNot}</span>`;
    if (this.prompt?.kind === "realign") return this.changes(answer);
    const appraisal = this.appraisal(pointed?.answer ?? answer);
    return appraisal && oddsLine(appraisal, answerName(this.game, appraisal.answer));
  }

  private dialog(move: Move): TemplateResult {
    const { game, seat, statistics, odds, prompt } = this;
    const suggested = prompt?.default.type === "changeLineup" ? prompt.default.lineup : null;
    const body =
      move === "changeLineup"
        ? html`<hc-lineup-editor
            .game=${game}
            .seat=${seat}
            .statistics=${statistics}
            .odds=${odds}
            .suggested=${suggested}
          ></hc-lineup-editor>`
        : html`<hc-substitution
            .game=${game}
            .seat=${seat}
            .statistics=${statistics}
            .odds=${odds}
            .swap=${move}
          ></hc-substitution>`;
    return modal(
      move === "pinchHit"
        ? `${MOVE_TITLES[move]} for ${lastName(game.fixture.clubs[seat], batterUp(game))}`
        : MOVE_TITLES[move],
      html`<div @answer=${(sent: Event) => closeModal(sent.target)}>${body}</div>`,
      () => (this.move = null),
      "wide",
    );
  }

  private confirmation(answer: Answer): unknown {
    const name = answerName(this.game, answer);
    return answer.type === "defend" && !answer.intentionalWalk ? html`Pitch <small>${name}</small>` : name;
  }

  /** While he waits he may hold the next play, or change how often he is stopped. */
  private meanwhile(): TemplateResult {
    const { orders, held } = this;
    return html`<button
        class="option hold"
        aria-pressed=${held}
        aria-keyshortcuts="H"
        ?hidden=${orders.stop === "always"}
        @click=${() => this.fire("hold", !held)}
      >
        ${held ? "Holding: you will be asked" : "Hold the next play"} <kbd aria-hidden="true">H</kbd>
      </button>
      ${stopSwitch(orders, (changed) => this.fire("orders", changed))}`;
  }

  override render(): TemplateResult {
    const { options, prompt } = this;
    const answer = this.selected ?? prompt?.default;
    return html`<div class="options" role="group" aria-label="Your choices">
        ${options.map((option) => this.button(option))} ${prompt ? nothing : this.meanwhile()}
      </div>
      <button class="primary go" aria-disabled=${!answer} aria-keyshortcuts="Space" @click=${this.clicked}>
        ${answer ? html`${this.confirmation(answer)} <kbd aria-hidden="true">Space</kbd>` : "Waiting"}
      </button>
      <p class="explanation" tabindex=${answer && this.odds ? 0 : -1}>
        ${answer ? this.explanation(options, answer) : ordersSummary(this.orders)}
      </p>
      ${this.move ? this.dialog(this.move) : nothing}`;
  }
}
