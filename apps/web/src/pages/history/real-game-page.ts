import { turningPoints, winProbabilitiesOver } from "@hotcorner/manager/win-probabilities";
import type { RealGameReply } from "@hotcorner/protocol";
import { isPartOfAPlay, type EventOf, type GameState, type LogStep } from "@hotcorner/rules";
import { clubCalled, endOfPlay, inningName, stops, tellSituation } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { historyPath } from "../../session/links";
import { setTitle } from "../../session/router";
import { api } from "../../session/server";
import { turnedAway } from "../../ui/dead-end";
import { modal } from "../../ui/modal";
import { Part } from "../../ui/part";
import { called, momentOf, type Moment } from "../table/game/moment";
import { matchTitle } from "../table/game/names";
import "../table/table-view";
import { Fetching } from "../../ui/fetching";
import { occasion } from "./real-rows";
import "./take-over";
import type { ComingPlay } from "./take-over";

function playsOf({ steps }: Moment): ComingPlay[] {
  const plays: ComingPlay[] = [];
  let changes: LogStep[] = [];
  for (const step of steps) {
    if (isPartOfAPlay(step.event)) changes.push(step);
    if (step.event.type !== "PlayMade") continue;
    plays.push({ n: plays.length + 1, before: step.before as GameState, changes });
    changes = [];
  }
  return plays;
}

function about({ game, events }: RealGameReply): TemplateResult {
  const notes = [
    game.deduced && "Its plays were deduced from newspapers and the box score.",
    (events[0] as EventOf<"GameCreated">).real?.homeBattedFirst && "The home club batted first.",
  ];
  const day = `${historyPath(game.date.slice(0, 4))}?date=${game.date}`;
  return html`<p class="small occasion"><a href=${day}>${occasion(game)}</a> ${notes.filter(Boolean).join(" ")}</p>`;
}

/** A real game on the table. `?at=` in its address is the play that is about to be made. */
@customElement("hc-real-game-page")
export class RealGamePage extends Part {
  @property() gameId = "";
  /** The last event shown, or null for all of them. */
  @state() private seq: number | null = null;
  @state() private takingOver: ComingPlay | null = null;
  private readonly game = new Fetching<RealGameReply>(this);
  private moment: Moment | null = null;
  private plays: readonly ComingPlay[] = [];
  /** Just before each play, and then at the end. */
  private stops: readonly number[] = [];
  private turns: ReturnType<typeof turningPoints> = [];

  protected override firstUpdated(): void {
    void this.game.ask(() => api.realGame(this.gameId));
  }

  protected override willUpdate(): void {
    const { reply } = this.game;
    if (this.moment || !reply?.ok) return;
    this.moment = momentOf(reply.events);
    this.plays = playsOf(this.moment);
    this.turns = turningPoints(winProbabilitiesOver(this.moment.steps));
    this.stops = stops(reply.events);
    // The play-by-play's own links name an event, as they do in every game.
    const query = new URLSearchParams(location.search);
    const [at, seq] = [Number(query.get("at")), Number(query.get("play"))];
    const wanted = seq > 0 ? endOfPlay(reply.events, seq) : (this.stops[Math.max(0, at - 1)] ?? Infinity);
    this.seq = wanted < reply.events.length ? wanted : null;
  }

  /** Null after the last one. */
  private get coming(): ComingPlay | null {
    const { seq } = this;
    return (seq !== null && this.plays.find(({ before }) => before.seq >= seq)) || null;
  }

  private seek(seq: number | null): void {
    this.seq = seq && endOfPlay(this.moment?.events ?? [], seq);
    history.replaceState(null, "", historyPath(this.gameId, this.coming?.n ?? this.plays.length + 1));
  }

  private dock({ unplayable }: RealGameReply): TemplateResult {
    const { coming } = this;
    const play = coming ?? this.plays.at(-1);
    const button = html`<button class="primary" aria-haspopup="dialog" @click=${() => (this.takingOver = play ?? null)}>
      ${coming ? "Take over here" : "Take over the last play"}
    </button>`;
    return html`<div class="turn coming-play">
        <p>
          ${coming ? html`<span><b>Next:</b> ${tellSituation(coming.before)}</span>` : "Step back to any play, and manage it from there."}
        </p>
        ${play && !unplayable ? button : nothing}
      </div>
      ${unplayable && html`<p class="notice small">This game cannot be taken over. ${unplayable}</p>`}`;
  }

  private turningPoints({ steps, state: { fixture } }: Moment): TemplateResult {
    const items = this.turns.map(({ at, swing }) => {
      const { before } = this.plays[at - 1] as ComingPlay;
      const club = clubCalled(fixture.clubs, swing > 0 ? "home" : "visitor");
      const show = (): void => {
        this.seek(this.stops[at - 1] ?? null);
        this.scrollIntoView();
      };
      return html`<li>
        <p>
          <b>${inningName(before.inning, before.half)}.</b> ${called(steps[before.seq] as LogStep)?.text}
          <small>${club} +${Math.round(100 * Math.abs(swing))} points of win expectancy</small>
        </p>
        <button class="small" @click=${show}>Go<span class="spoken"> to just before this play</span></button>
      </li>`;
    });
    return html`<section class="panel stack no-print" aria-label="Turning points">
      <h2>Turning points</h2>
      <ol class="turning-points">
        ${items}
      </ol>
    </section>`;
  }

  override render(): TemplateResult {
    const { moment, takingOver } = this;
    const { reply } = this.game;
    if (reply && !reply.ok) return turnedAway("game", reply.error);
    if (!reply || !moment) return html`<div class="page narrow"><h1>Opening the scorebook…</h1></div>`;
    setTitle(matchTitle(moment.state));
    const parts = {
      dock: [about(reply), this.dock(reply)],
      shelf: this.turningPoints(moment),
      marks: this.turns.map(({ at }) => at),
    };
    return html`<hc-table-view
        .moment=${moment}
        .seq=${this.seq}
        .liveParts=${parts}
        @seek=${({ detail }: CustomEvent<{ seq: number | null }>) => this.seek(detail.seq)}
      ></hc-table-view>
      ${takingOver && modal("Take over", html`<hc-take-over .play=${takingOver}></hc-take-over>`, () => (this.takingOver = null))}`;
  }
}
