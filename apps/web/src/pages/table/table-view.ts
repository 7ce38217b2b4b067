import { winExpectancy } from "@hotcorner/manager/win-expectancy";
import { winProbabilitiesOver } from "@hotcorner/manager/win-probabilities";
import type { Defense, EventOf, GameEvent, Side, WinProbability } from "@hotcorner/rules";
import type { Call } from "@hotcorner/scorebook";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { modal } from "../../ui/modal";
import { OnDemand } from "../../ui/on-demand";
import { Part } from "../../ui/part";
import "./scorebook/replay";
import "./scorebook/scorebook";
import { type CardChoice, cardOf, type Statistics } from "./game/cards-of";
import { dugout } from "./dugout";
import "./felt/felt";
import { called, type Moment, rewound } from "./game/moment";
import { matchTitle, whoIsOn } from "./game/names";
import "./play-list";
import { outlook, scoreboard } from "./scoreboard";
import { soundPlay } from "./sound";

/** What a live game adds to the table. */
export interface LiveParts {
  /** Buttons on the scoreboard. */
  readonly tools?: unknown;
  readonly notices?: unknown;
  /** Shown in place of the field until play begins. */
  readonly stage?: unknown;
  /** Under the field. */
  readonly dock?: unknown;
  /** Above the scorebook. */
  readonly shelf?: unknown;
  /** The stops to mark on the win graph. */
  readonly marks?: readonly number[];
  readonly chat?: unknown;
  readonly unread?: number;
  readonly away?: readonly Side[];
}

type Tab = "Recap" | "Plays" | "Lineups" | "Chat";

/** The whole table, drawn from a log. `seq` is the last event shown, or null for all of them. Fires `seek`. */
@customElement("hc-table-view")
export class TableView extends Part {
  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) seq: number | null = null;
  @property({ attribute: false }) gameId: string | null = null;
  @property({ attribute: false }) seat: Side | null = null;
  @property({ attribute: false }) statistics: Statistics = {};
  @property({ attribute: false }) preview: Defense | null = null;
  @property({ attribute: false }) liveParts: LiveParts = {};
  @property({ type: Boolean }) odds = true;
  /** Null until he picks a tab. Lineups is then shown before the game, Plays during it, and Recap after it. */
  @state() private chosenTab: Tab | null = null;
  @state() private inspected: CardChoice | null = null;
  private readonly recapScript = new OnDemand(this, "recap", () => import("./scorebook/recap"));
  private readonly endingScript = new OnDemand(this, "real ending", () => import("./scorebook/real-ending"));
  private shown!: Moment;
  private calls: readonly Call[] = [];
  private announcement = "";
  private chances: readonly WinProbability[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { moment, seq } = this;
    if (changed.has("moment") || changed.has("odds")) this.chances = this.odds ? this.chancesOf(moment) : [];
    if (!changed.has("seq") && !(changed.has("moment") && seq === null) && this.hasUpdated) return;
    const heard = this.hasUpdated ? this.shown.steps.length : Infinity;
    const earlier = this.hasUpdated ? this.shown.last?.step : undefined;
    this.shown = seq === null ? moment : rewound(moment, seq);
    const { last } = this.shown;
    if (this.hasUpdated && last && last.step !== earlier) soundPlay(last);
    const calls = this.shown.steps.map(called);
    this.calls = calls.filter((call) => call !== null);
    // After a jump, one play is enough to say where the table now stands.
    const news = changed.has("seq")
      ? this.calls.filter((call) => call.kind === "play").slice(-1)
      : calls.slice(heard).slice(-12);
    const said = news.flatMap((call) => (call && call.kind !== "tally" ? [call.text] : [])).join(" ");
    const now = this.shown.state;
    const situation = now.underWay && !now.open && !now.result && news.some((call) => call?.kind === "play");
    if (said && this.hasUpdated) this.announcement = situation ? `${said} ${whoIsOn(now)}, ${now.outs} out.` : said;
  }

  /** The scoreboard and the graph read the same list. It ends with the game as it stands, changes and all. */
  private chancesOf({ steps, state: game }: Moment): WinProbability[] {
    const chances = winProbabilitiesOver(steps);
    const latest = chances.at(-1);
    return latest && !game.result ? chances.with(-1, { ...latest, home: winExpectancy(game) }) : chances;
  }

  private get tab(): Tab {
    const { inning, result } = this.moment.state;
    return (
      this.chosenTab ?? (!inning ? "Lineups" : result && this.seq === null && !this.hasRealEnding ? "Recap" : "Plays")
    );
  }

  /** A real game that was taken over ends with the two endings, in place of its recap. */
  private get hasRealEnding(): boolean {
    const { real, origin } = this.moment.events[0] as EventOf<"GameCreated">;
    return Boolean(real && origin && this.moment.state.result);
  }

  private get hasRecap(): boolean {
    return this.moment.state.result !== null && this.moment.state.inning > 0;
  }

  private recap(): TemplateResult {
    const { moment, chances, gameId } = this;
    return html`<div class="leaf" tabindex="0" role="region" aria-label="Recap">
      ${this.recapScript.render(() => html`<hc-recap .events=${moment.events} .chances=${chances} .gameId=${gameId}></hc-recap>`)}
    </div>`;
  }

  private open(tab: Tab): void {
    this.chosenTab = tab;
    this.fire("chat-open", tab === "Chat");
  }

  private scrollToTab(tab: Tab): void {
    this.open(tab);
    this.querySelector(".sideline")?.scrollIntoView();
  }

  /** On a narrow screen the chat is below the table, so a button points to unread lines. */
  private chatCall(): TemplateResult | typeof nothing {
    const { unread } = this.liveParts;
    if (!unread) return nothing;
    return html`<button class="small chat-call" @click=${() => this.scrollToTab("Chat")}>
      ${unread} new in chat
    </button>`;
  }

  private side(): TemplateResult {
    const { chat, unread } = this.liveParts;
    const { state: game, last } = this.shown;
    const tabs = ([this.hasRecap && "Recap", "Plays", "Lineups", Boolean(chat) && "Chat"] as const).filter(
      (tab) => tab !== false,
    );
    const sides: Side[] = this.seat === "home" ? ["home", "visitor"] : ["visitor", "home"];
    return html`<aside class="panel sideline" aria-label="Plays, lineups and chat">
      <div class="tabs">
        ${tabs.map(
          (tab) =>
            html`<button aria-pressed=${tab === this.tab} @click=${() => this.open(tab)}>
              ${tab}
              ${tab === "Chat" && unread ? html`<span class="badge live">${unread}<span class="spoken"> unread</span></span>` : nothing}
            </button>`,
        )}
      </div>
      ${this.tab === "Recap" ? this.recap() : nothing}
      <hc-play-list
        ?hidden=${this.tab !== "Plays"}
        .calls=${this.calls}
        .current=${last?.step.event.seq ?? null}
      ></hc-play-list>
      ${this.tab === "Lineups" ? html`<div class="leaf">${sides.map((side) => dugout(game, side, (card) => (this.inspected = card)))}</div>` : nothing}
      <div class="leaf chat-leaf" ?hidden=${this.tab !== "Chat"}>${chat}</div>
    </aside>`;
  }

  override render(): TemplateResult {
    const { moment, shown, seq, gameId, seat, statistics, inspected } = this;
    const { tools, notices, stage, dock, shelf, marks = [], away = [] } = this.liveParts;
    const events: readonly GameEvent[] = moment.events;
    const { real } = events[0] as EventOf<"GameCreated">;
    const begun = moment.state.inning > 0;
    const managing = seat !== null && begun && !moment.state.result;
    const replay = begun
      ? html`<hc-replay
          .events=${events}
          .seq=${seq}
          .gameId=${gameId}
          .seat=${seat}
          .chances=${this.chances}
          .marks=${marks}
        ></hc-replay>`
      : nothing;
    const felt =
      shown.state.outings.home && shown.state.inning && !stage
        ? html`<hc-felt
            class="felt"
            .moment=${shown}
            .statistics=${statistics}
            .preview=${this.preview}
            .live=${seq === null}
            @inspect=${({ detail }: CustomEvent<CardChoice>) => (this.inspected = detail)}
          ></hc-felt>`
        : html`<div class="felt stage">
            ${stage ?? html`<p class="panel">The first pitch has not been thrown.</p>`}
          </div>`;
    return html`<h1 class="spoken">${matchTitle(moment.state)}</h1>
      <div class="tabletop no-print">
        <div class="board scoreboard">
          ${scoreboard(shown, seat, away)}
          ${outlook(shown.state, this.chances.findLast((chance) => chance.seq <= shown.state.seq)?.home)}
          <div class="tools">${tools}</div>
        </div>
        <div class="notices">
          ${notices}${this.hasRealEnding ? this.endingScript.module?.realResult(events) : nothing}
        </div>
        ${felt}
        <div
          class="panel dock ${managing ? "managing" : ""}"
          ?hidden=${!dock && (managing || !begun)}
          @show-recap=${() => this.scrollToTab("Recap")}
        >
          ${dock}${managing ? nothing : replay}${this.chatCall()}
        </div>
        ${this.side()}
      </div>
      <div class="bookshelf" ?hidden=${!begun}>
        ${managing ? html`<div class="panel">${replay}</div>` : nothing}
        ${this.hasRealEnding ? this.endingScript.render(() => html`<hc-real-ending .events=${events}></hc-real-ending>`) : shelf}
        <hc-scorebook .events=${events} .seq=${seq} .gameId=${gameId}></hc-scorebook>
        ${real && html`<p class="small muted credit">${real.credit}</p>`}
      </div>
      <p class="spoken announcer" aria-live="polite" aria-atomic="true">${this.announcement}</p>
      ${inspected ? modal("The card", cardOf(shown.state, statistics, inspected), () => (this.inspected = null), "one-card") : nothing}`;
  }
}
