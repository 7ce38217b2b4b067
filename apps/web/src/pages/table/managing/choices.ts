import type { Orders } from "@hotcorner/protocol";
import {
  type Answer,
  batterUp,
  type Defense,
  type GameState,
  type Lineup,
  type Prompt,
  type Side,
} from "@hotcorner/rules";
import { shortName } from "@hotcorner/scorebook";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { closeModal, modal } from "../../../ui/modal";
import { Part } from "../../../ui/part";
import type { Statistics } from "../game/cards-of";
import { changeList, changesBy } from "./changes";
import { Keys } from "./keys";
import "./lineup-editor";
import { eitherLength } from "../game/either-length";
import { answerName } from "../game/names";
import { oddsLine, oddsOf, winChange } from "./odds";
import { type Option, optionsFor } from "./options";
import { ordersSummary, stopSwitch } from "./orders-form";
import type { SubstitutionKind } from "./substitutes";
import "./substitution";

const MOVE_TITLES: Readonly<Record<SubstitutionKind, string>> = {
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
  /** The answer that he has confirmed, until the server has it. Nothing else can be picked meanwhile. */
  @property({ attribute: false }) locked: Answer | null = null;
  /** What a locked answer is waiting for, once that is worth saying. */
  @property() waiting = "";
  /** What he had sealed before a substitution. It is offered in place of the ordinary choice. */
  @property({ attribute: false }) voided: Answer | null = null;
  @state() private selected: Answer | null = null;
  @state() private pointed: string | null = null;
  @state() private move: SubstitutionKind | null = null;
  /** The card that he took from the bullpen dialog to the lineup editor. */
  private started: Lineup | null = null;
  private hadFocus = false;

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
    // The focused button was removed when the prompt changed, so the focus moves to the confirm button.
    if (this.hadFocus && document.activeElement === document.body) this.querySelector<HTMLElement>(".go")?.focus();
  }

  protected override update(changed: PropertyValues): void {
    this.hadFocus = this.contains(document.activeElement);
    super.update(changed);
  }

  private get answer(): Answer | undefined {
    return this.locked ?? this.selected ?? this.voided ?? this.prompt?.default;
  }

  private get options(): Option[] {
    const { prompt, answer } = this;
    if (!prompt || !answer) return [];
    // A locked substitution is not among the buttons, which then stand as they were.
    const shown = answer.type === prompt.default.type ? answer : (this.selected ?? prompt.default);
    return optionsFor(this.game, this.seat, prompt, shown);
  }

  private press(key: string): boolean {
    const option = this.options.find((option) => option.key === key);
    if (option) this.pick(option);
    else if (key === " ") this.confirm();
    else if (key === "H") this.fire("hold", !this.held);
    else if (key === "ESCAPE" && this.selected && !this.locked) this.choose(null);
    else return false;
    return true;
  }

  private choose(selected: Answer | null): void {
    this.selected = selected;
    this.pointed = null;
    this.fire("preview", (selected?.type === "defend" ? selected : selected && {}) satisfies Defense | null);
  }

  private pick(option: Option): void {
    if (this.locked) return;
    this.started = null;
    if (option.whyNot) this.pointed = option.key;
    else if (option.move) this.move = option.move;
    else this.choose((option.picked && option.without) || (option.answer ?? null));
  }

  private confirm(): void {
    if (this.prompt && !this.locked) this.fire("answer", this.answer);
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
      class="option ${option.move ? "move" : ""} ${option.whyNot ? "" : "available"}"
      aria-pressed=${option.picked ?? nothing}
      aria-disabled=${option.whyNot !== null || this.locked !== null}
      aria-description=${option.whyNot ?? nothing}
      aria-keyshortcuts=${option.key}
      @click=${() => this.pick(option)}
      @mousemove=${point}
      @focus=${point}
      @mouseleave=${leave}
      @blur=${leave}
    >
      <span>${option.brief ? eitherLength(option.label, option.brief) : option.label}${option.move ? "…" : ""}</span>
      <kbd aria-hidden="true">${option.key}</kbd>${option.whyNot ? nothing : winChange(this.appraisal(option.answer))}
    </button>`;
  }

  private explanation(options: Option[], answer: Answer): unknown {
    const pointed = options.find((option) => option.key === this.pointed);
    if (pointed?.whyNot) return html`<span class="why-not"><b>${pointed.label}:</b> ${pointed.whyNot}</span>`;
    const appraisal = this.appraisal((!this.locked && pointed?.answer) || answer);
    return appraisal && oddsLine(appraisal, answerName(this.game, appraisal.answer));
  }

  private dialog(move: SubstitutionKind): TemplateResult {
    const { game, seat, statistics, odds, prompt } = this;
    const suggested = this.started ?? (prompt?.default.type === "changeLineup" ? prompt.default.lineup : null);
    const editCard = ({ detail }: CustomEvent<Lineup>): void => {
      this.started = detail;
      this.move = "changeLineup";
    };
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
            .suggested=${move === "pinchHit" && prompt?.default.type === move ? prompt.default.player : suggested?.pitcher}
            @edit-card=${editCard}
          ></hc-substitution>`;
    return modal(
      move === "pinchHit"
        ? `${MOVE_TITLES[move]} for ${shortName(game.fixture.clubs[seat], batterUp(game))}`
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

  /** After the third out his opponent may swing at once, so a hold between innings can be asked for beforehand. */
  private holdAtBat(): TemplateResult | typeof nothing {
    const { game, prompt, orders, held } = this;
    if (prompt?.kind !== "offense" || orders.stop !== "matters" || (game.outs === 0 && !held)) return nothing;
    return html`<button
      class="option available"
      aria-pressed=${held}
      aria-keyshortcuts="H"
      @click=${() => this.fire("hold", !held)}
    >
      <span>${eitherLength("Hold at third out", "Hold 3rd out")}</span> <kbd aria-hidden="true">H</kbd>
    </button>`;
  }

  override render(): TemplateResult {
    const { game, seat, options, prompt, answer, locked } = this;
    return html`${answer && prompt?.kind === "realign" ? changeList(changesBy(game, seat, answer)) : nothing}
      <div class="options ${locked ? "locked" : ""}" role="group" aria-label="Your choices">
        ${options.map((option) => this.button(option))} ${prompt ? this.holdAtBat() : this.meanwhile()}
      </div>
      <button
        class="primary go ${locked ? "locked" : ""}"
        aria-disabled=${!answer || locked !== null}
        aria-keyshortcuts="Space"
        @click=${this.clicked}
      >
        ${answer ? html`${this.confirmation(answer)} <kbd aria-hidden="true">Space</kbd>` : "Waiting"}
      </button>
      <p class="explanation">${answer ? this.explanation(options, answer) : ordersSummary(this.orders)}</p>
      ${locked && this.waiting ? html`<p class="lock" role="status"><b>Locked in: ${answerName(game, locked)}.</b> ${this.waiting}</p>` : nothing}
      ${this.move ? this.dialog(this.move) : nothing}`;
  }
}
