import { whyItMatters } from "@hotcorner/manager/stakes";
import type { Orders } from "@hotcorner/protocol";
import { type Answer, type Defense, type GameState, opponent, type Prompt, refuseAnswer } from "@hotcorner/rules";
import { defenseName, endOfPlay, STAKE_LABELS } from "@hotcorner/scorebook";
import { listed } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { deadEnd } from "../../ui/dead-end";
import { modal } from "../../ui/modal";
import { OnDemand } from "../../ui/on-demand";
import { Part } from "../../ui/part";
import { setTitle } from "../../session/router";
import { awaySides } from "./absence";
import { markRead, unreadLines } from "./chat";
import { confirmAction, type ConfirmedAction } from "./confirmations";
import { Connection } from "./connection";
import "../../ui/countdown";
import "./first-play";
import { gameDetails, relatedLinks, waitingRoom } from "./game-details";
import { gameOver } from "./game-over";
import type { Moment } from "./game/moment";
import { matchTitle } from "./game/names";
import { ordersForm } from "./managing/orders-form";
import type { LiveParts } from "./table-view";
import "./table-view";
import { declared, question, voidedSeal, waitingFor } from "./turn";

type Dialog = "Standing orders" | "This game" | "How to play";

/** A live game, for a manager or an observer. */
@customElement("hc-game-page")
export class GamePage extends Part {
  @property() gameId = "";
  /** Where he has stepped back to; null is live. */
  @state() private seq = Math.max(0, Math.trunc(Number(new URLSearchParams(location.search).get("play")))) || null;
  @state() private preview: { readonly promptId: string | undefined; readonly defense: Defense | null } | null = null;
  @state() private dialog: Dialog | null = null;
  @state() private confirming: ConfirmedAction | null = null;
  @state() private chatOpen = false;
  /** The script for making choices, which observers and finished games do without. */
  @state() private controls: "unneeded" | "loading" | "loaded" | "failed" = "unneeded";
  private settingLineup = false;
  private readonly help = new OnDemand(this, "help", () => import("./help"));
  private readonly connection = new Connection(this);

  protected override willUpdate(): void {
    const { moment, view } = this.connection;
    if (this.confirming === "claim" && !(view.seat && view.claimableAt[opponent(view.seat)])) this.confirming = null;
    if (this.chatOpen) markRead(view, this.gameId);
    if (view.seat && moment && !moment.state.result && this.controls === "unneeded") void this.loadControls();
    if (moment) setTitle(`${view.prompt ? "● Your turn · " : ""}${matchTitle(moment.state)}`);
  }

  /** On a phone the lineup card is longer than the screen, and what replaces it starts at the top. */
  protected override updated(): void {
    const settingLineup = this.connection.view.prompt?.kind === "lineup";
    if (this.settingLineup && !settingLineup) scrollTo(0, 0);
    this.settingLineup = settingLineup;
  }

  /** All of it at once, so that no dialog is missing when the connection is down. */
  private async loadControls(): Promise<void> {
    this.controls = "loading";
    this.controls = (await import("./managing/choices").catch(() => null)) ? "loaded" : "failed";
  }

  private seek(seq: number | null): void {
    this.seq = seq;
    history.replaceState(null, "", seq === null ? location.pathname : `?play=${seq}`);
  }

  private answer({ detail }: CustomEvent<Answer>): void {
    this.connection.answer(detail);
  }

  private readonly confirm = (action: ConfirmedAction): void => {
    this.dialog = null;
    this.confirming = action;
  };

  private behind(): string {
    const plays = this.connection.view.events.slice(this.seq ?? 0).filter((event) => event.type === "PlayMade").length;
    return plays ? `Replay: ${plays} ${plays === 1 ? "play" : "plays"} behind the game` : "Replay: the latest play";
  }

  /** A declaration that a substitution voided is offered again, if it is still legal. */
  private redeclared(game: GameState): Answer | null {
    const { seat, voided } = this.connection.view;
    return seat && voided && !refuseAnswer(game, seat, voided) ? voided : null;
  }

  private previewed(game: GameState): Defense | null {
    const { prompt } = this.connection.view;
    const picked = prompt && this.preview?.promptId === prompt.id ? this.preview.defense : null;
    const redeclared = this.redeclared(game);
    return picked ?? (redeclared?.type === "defend" ? redeclared : null);
  }

  private turn(game: GameState, prompt: Prompt | null): TemplateResult {
    const { seat, clockEndsAt, sealed } = this.connection.view;
    const back = this.seq !== null;
    const news = back ? "" : declared(game, seat, sealed);
    const stake = seat && !back && prompt?.kind === "defense" && whyItMatters(game, seat);
    const words = back ? this.behind() : prompt ? question(game, prompt) : waitingFor(game, seat);
    return html`<div class="turn ${prompt ? "mine" : ""}">
      <p aria-live=${prompt ? "polite" : "off"} aria-atomic="true">
        ${prompt ? html`<span class="badge live">Your turn</span>` : nothing} <strong>${words}</strong>
        ${stake ? html`<span class="stake">${STAKE_LABELS[stake]}</span>` : nothing}
        ${news && html`<span class="declared ${defenseName(game.defense ?? {}) === defenseName({}) ? "" : "unusual"}">${news}</span>`}
      </p>
      ${back ? html`<button class="primary small" @click=${() => this.seek(null)}>Back to live</button>` : nothing}
      ${clockEndsAt ? html`<hc-countdown class="clock" aria-label="Decision clock" .until=${clockEndsAt}></hc-countdown>` : nothing}
    </div>`;
  }

  private dock(game: GameState, odds: boolean): unknown {
    const { view, statistics, orders, held } = this.connection;
    if (game.result) return gameOver(game, this.connection);
    if (!game.seats.home || !game.seats.visitor) return null;
    if (!view.seat || !game.inning || this.seq !== null) return this.turn(game, view.prompt);
    if (view.table?.presence[view.seat].handedOver) return this.turn(game, null);
    return html`${this.turn(game, view.prompt)}${voidedSeal(this.connection.moment as Moment, view.seat, view.voided)}<hc-choices
        data-prompt=${view.prompt?.id ?? ""}
        .game=${game}
        .seat=${view.seat}
        .prompt=${view.prompt}
        .statistics=${statistics}
        .odds=${odds}
        .held=${held}
        .locked=${view.pending}
        .voided=${this.redeclared(game)}
        .waiting=${this.connection.waiting}
        .orders=${orders}
        @preview=${({ detail }: CustomEvent<Defense | null>) => (this.preview = { promptId: view.prompt?.id, defense: detail })}
        @orders=${({ detail }: CustomEvent<Orders>) => this.connection.giveOrders(detail)}
        @hold=${({ detail }: CustomEvent<boolean>) => this.connection.hold(detail)}
      ></hc-choices>`;
  }

  private stage(game: GameState): unknown {
    const { view, statistics } = this.connection;
    if (game.result) return null;
    if (!game.seats.home || !game.seats.visitor) return waitingRoom(game, this.connection, this.confirm);
    if (game.inning) return null;
    if (view.prompt?.kind !== "lineup")
      return html`<p class="panel">The lineup cards are on their way to the umpire.</p>`;
    return html`<hc-lineup-editor
      class="panel"
      .game=${game}
      .seat=${view.seat}
      .statistics=${statistics}
      .offered=${view.prompt.default}
      .waiting=${view.pending ? `Handed in. ${this.connection.waiting}` : ""}
    ></hc-lineup-editor>`;
  }

  private notices(game: GameState): TemplateResult {
    const { view, client, refusal, moment, queued } = this.connection;
    const lost =
      view.connection === "reconnecting" &&
      (view.error?.message ?? "The connection was lost. Nothing that was played is lost with it.");
    return html`<div role="alert">
        ${lost ? html`<p class="notice bad"><b>Reconnecting…</b> ${lost} ${queued.length ? `Still to be sent: ${listed(queued)}.` : ""}</p>` : nothing}
        ${refusal && html`<p class="notice bad">${refusal}</p>`}
      </div>
      <hc-absence
        .game=${game}
        .view=${view}
        @stand-in=${() => this.connection.send({ what: "calling in the computer" }, client.standIn())}
        @take-back=${() => this.connection.send({ what: "taking your seat back" }, client.handOver(false))}
        @confirm=${({ detail }: CustomEvent<ConfirmedAction>) => this.confirm(detail)}
      ></hc-absence>
      <hc-first-play .moment=${moment} .managing=${view.seat !== null}></hc-first-play>`;
  }

  private tools(game: GameState): TemplateResult {
    const { seat, table, events } = this.connection.view;
    const opens = (label: string, dialog: Dialog): TemplateResult =>
      html`<button class="small" aria-haspopup="dialog" @click=${() => (this.dialog = dialog)}>${label}</button>`;
    return html`<span class="watching">${relatedLinks(events[0])} <span>${table?.observers ?? 0} watching</span></span>
      <div>
        ${seat && !game.result ? opens("Orders", "Standing orders") : nothing} ${opens("Game", "This game")}
        ${opens("Help", "How to play")}
      </div>`;
  }

  private dialogBody(game: GameState, dialog: Dialog): TemplateResult {
    const { connection } = this;
    switch (dialog) {
      case "Standing orders":
        return ordersForm(connection.orders, (orders) => connection.giveOrders(orders));
      case "This game":
        return gameDetails(game, connection, this.confirm);
      case "How to play":
        return html`${this.help.render(({ help }) => help())}`;
    }
  }

  private liveParts(game: GameState, odds: boolean): LiveParts {
    const { view, client } = this.connection;
    return {
      tools: this.tools(game),
      notices: this.notices(game),
      stage: this.stage(game),
      dock: this.dock(game, odds),
      chat: html`<hc-chat
        .lines=${view.chat}
        .channel=${view.seat ? "managers" : "observers"}
        .say=${(text: string, name?: string) => client.say(text, name)}
        @muted=${() => this.requestUpdate()}
      ></hc-chat>`,
      unread: unreadLines(view, this.gameId).length,
      away: awaySides(game, view),
    };
  }

  private refused(): TemplateResult {
    const { view, storedSeat } = this.connection;
    const watch = (): void => location.reload();
    return html`<div class="page narrow stack">
      <h1>This game cannot be opened</h1>
      <p role="alert">${view.error?.message}</p>
      <p class="row">
        <a class="button primary" href="/">Go to the lobby</a>
        ${storedSeat && ["bad_token", "bad_key"].includes(view.error?.code ?? "") ? html`<button @click=${watch}>Watch it instead</button>` : nothing}
      </p>
    </div>`;
  }

  override render(): TemplateResult {
    const { moment, view, statistics } = this.connection;
    if (view.connection === "refused") return this.refused();
    if (this.controls === "failed") {
      const again = html`<button class="primary" @click=${() => location.reload()}>Try again</button>`;
      return deadEnd("Rain delay", "The table did not load. Nothing is lost.", again);
    }
    if (!moment || this.controls === "loading")
      return html`<div class="page narrow">
        <h1>Taking the field…</h1>
        <p role="status">${view.error?.message}</p>
      </div>`;
    const game = moment.state;
    const odds = view.table?.options.odds === true || game.result !== null;
    const seq = this.seq === null ? null : endOfPlay(moment.events, Math.min(this.seq, moment.events.length));
    return html`<hc-table-view
        .moment=${moment}
        .seq=${seq}
        .gameId=${this.gameId}
        .seat=${view.seat}
        .statistics=${statistics}
        .odds=${odds}
        .preview=${this.previewed(game)}
        .liveParts=${this.liveParts(game, odds)}
        @answer=${this.answer}
        @seek=${({ detail }: CustomEvent<{ seq: number | null }>) => this.seek(detail.seq)}
        @chat-open=${({ detail }: CustomEvent<boolean>) => (this.chatOpen = detail)}
      ></hc-table-view>
      ${this.dialog ? modal(this.dialog, this.dialogBody(game, this.dialog), () => (this.dialog = null)) : nothing}
      ${this.confirming ? confirmAction(this.confirming, this.connection, () => (this.confirming = null)) : nothing}`;
  }
}
