import type { Opponent } from "@hotcorner/protocol";
import { SIDES, statesOf, type EventOf, type GameEvent, type Side } from "@hotcorner/rules";
import { callOf, inningName, titleInGame } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "../../../ui/name-field";
import { segments } from "../../../ui/segments";
import { Part } from "../../../ui/part";
import { pagePath } from "../../../session/links";
import { navigate } from "../../../session/router";
import { createAsManager } from "../../../session/seats";

export const OPPONENTS = [
  ["computer", "The computer"],
  ["friend", "A friend"],
] as const;

/** Starts a new game from just before the play at `seq` of a finished one. */
@customElement("hc-what-if")
export class WhatIf extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  @property({ attribute: false }) seq = 0;
  @property({ attribute: false }) seat: Side = "home";
  @state() private opponent: Opponent = "computer";
  @state() private error = "";
  private starting = false;

  private async start(submit: Event): Promise<void> {
    submit.preventDefault();
    if (this.starting) return;
    this.starting = true;
    const { seq, seat, opponent } = this;
    const { gameId } = this.events[0] as EventOf<"GameCreated">;
    const reply = await createAsManager({ seq, seat, opponent, gameId }, (api, body) => api.fork(gameId, body));
    this.starting = false;
    if (!reply.ok) return void (this.error = reply.error.message);
    navigate(pagePath("game", reply.gameId));
  }

  override render(): TemplateResult {
    const { clubs } = this.events[0] as EventOf<"GameCreated">;
    const play = this.events.find(({ type, seq }) => type === "PlayMade" && seq >= this.seq);
    const step = [...statesOf(this.events.slice(0, play?.seq ?? this.seq))].at(-1);
    const call = step && callOf(step);
    const seats = SIDES.map((side) => [side, titleInGame(clubs, side)] as const);
    return html`<form class="stack" @submit=${this.start}>
      <p>
        Take back this play, and any substitution made for it, and play on with a fresh deck. You are asked about it
        whatever your standing orders say.
      </p>
      ${call && html`<p class="notice"><b>${inningName(call.inning, call.half)}.</b> ${call.text}</p>`}
      ${segments("Manage", seats, this.seat, (seat) => (this.seat = seat))}
      ${segments<Opponent>("Against", OPPONENTS, this.opponent, (opponent) => (this.opponent = opponent))}
      <hc-name-field></hc-name-field>
      <p class="small muted">
        Whoever opens the what-if can follow it back to this game, so it is listed in the lobby only if this game is.
      </p>
      <p class="bad" role="alert" ?hidden=${!this.error}>${this.error}</p>
      <button class="primary">Play it again</button>
    </form>`;
  }
}
