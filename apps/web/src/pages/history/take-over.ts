import type { Opponent } from "@hotcorner/protocol";
import { battingSide, SIDES, type GameState, type LogStep, type Preset, type Side } from "@hotcorner/rules";
import { clubCalled, tellSituation } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { pagePath } from "../../session/links";
import { navigate } from "../../session/router";
import { createAsManager } from "../../session/seats";
import { checkbox } from "../../ui/checkbox";
import { PRESET_CHOICES } from "../../ui/games/terms";
import "../../ui/name-field";
import { Part } from "../../ui/part";
import { segments } from "../../ui/segments";
import { called } from "../table/game/moment";
import { OPPONENTS } from "../table/scorebook/what-if";

/** A real play that is about to be made. */
export interface ComingPlay {
  readonly n: number;
  readonly before: GameState;
  /** The substitutions that were made for it. */
  readonly changes: readonly LogStep[];
}

/** Starts a game from just before a real play. */
@customElement("hc-take-over")
export class TakeOver extends Part {
  @property({ attribute: false }) play!: ComingPlay;
  @state() private seat: Side | null = null;
  @state() private opponent: Opponent = "computer";
  @state() private preset: Preset = "advanced";
  @state() private beforeChanges = false;
  @state() private error = "";
  private starting = false;

  private async start(submit: Event, seat: Side): Promise<void> {
    submit.preventDefault();
    if (this.starting) return;
    this.starting = true;
    const { opponent, preset, beforeChanges, play } = this;
    const { gameId } = play.before.fixture;
    const request = { gameId, play: play.n, seat, opponent, beforeChanges, rules: { preset } };
    const reply = await createAsManager(request, (api, body) => api.takeOver(gameId, body));
    this.starting = false;
    if (reply.ok) navigate(pagePath("game", reply.gameId));
    else this.error = reply.error.message;
  }

  override render(): TemplateResult {
    const { before, changes } = this.play;
    const seat = this.seat ?? battingSide(before);
    const seats = SIDES.map((side) => [side, clubCalled(before.fixture.clubs, side)] as const);
    const made = changes.map((step) => called(step)?.text).join(" ");
    return html`<form class="stack" @submit=${(submit: Event) => this.start(submit, seat)}>
      <p class="notice">${tellSituation((this.beforeChanges && changes[0]?.before) || before)}</p>
      <p>You get the real lineups, bench and bullpen, each pitcher as his day has left him, and a fresh deck.</p>
      ${segments("Manage", seats, seat, (side) => (this.seat = side))}
      ${segments<Opponent>("Against", OPPONENTS, this.opponent, (opponent) => (this.opponent = opponent))}
      ${segments<Preset>("Rules", PRESET_CHOICES, this.preset, (preset) => (this.preset = preset))}
      ${made ? checkbox("Take back the changes made for this play", made, this.beforeChanges, (on) => (this.beforeChanges = on)) : nothing}
      <hc-name-field></hc-name-field>
      <p class="bad" role="alert" ?hidden=${!this.error}>${this.error}</p>
      <button class="primary">Take over</button>
    </form>`;
  }
}
