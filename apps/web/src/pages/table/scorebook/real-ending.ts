import type { RealGameReply } from "@hotcorner/protocol";
import { playedEvents, SIDES, statesOf, type EventOf, type GameEvent } from "@hotcorner/rules";
import { callOf, clubCalled, lineScore, tellRealEnding } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { historyPath } from "../../../session/links";
import { api } from "../../../session/server";
import { Fetching } from "../../../ui/fetching";
import { Part } from "../../../ui/part";

const TOLD = ["inning", "play", "substitution", "end"];

function line(log: readonly GameEvent[]): TemplateResult {
  const score = lineScore(log);
  const { clubs } = log[0] as EventOf<"GameCreated">;
  const innings = Array.from({ length: score.innings }, (_, index) => index);
  return html`<div class="scroll" tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          ${["Club", ...innings.map((index) => index + 1), "R", "H", "E"].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${SIDES.map((side) => {
          const { runs, R, H, E } = score[side];
          return html`<tr>
            <th scope="row">${clubCalled(clubs, side)}</th>
            ${[...innings.map((index) => runs[index]), html`<b>${R}</b>`, H, E].map((figure) => html`<td>${figure}</td>`)}
          </tr>`;
        })}
      </tbody>
    </table>
  </div>`;
}

/** A game's line score, and its calls after its first `shared` plays. */
function story(log: readonly GameEvent[], shared: number, title: string): TemplateResult {
  const steps = [...statesOf(log)];
  const last = steps.filter(({ event }) => event.type === "PlayMade")[shared - 1];
  const calls = steps.slice(last ? steps.indexOf(last) + 1 : 0).flatMap((step) => callOf(step) ?? []);
  return html`${line(log)}
    <ol class="plays" tabindex="0" aria-label=${title}>
      ${calls.filter(({ kind }) => TOLD.includes(kind)).map(({ kind, runs, text }) => html`<li class="call-${kind} ${runs ? "scoring" : ""}">${text}</li>`)}
    </ol>`;
}

/** The real result in a sentence, with the way to the rest. */
export function realResult(log: readonly GameEvent[]): TemplateResult {
  const compare = (): void => document.querySelector("hc-real-ending")?.scrollIntoView();
  return html`<p class="notice real-result">
    ${tellRealEnding(log[0] as EventOf<"GameCreated">)}
    <button class="small" @click=${compare}>Compare the endings</button>
  </p>`;
}

/** For a finished game that took over a real one: the two endings, side by side. */
@customElement("hc-real-ending")
export class RealEnding extends Part {
  @property({ attribute: false }) events: readonly GameEvent[] = [];
  private readonly real = new Fetching<RealGameReply>(this);

  private get created(): EventOf<"GameCreated"> {
    return this.events[0] as EventOf<"GameCreated">;
  }

  protected override firstUpdated(): void {
    void this.real.ask(() => api.realGame(this.created.real?.gameId ?? ""));
  }

  override render(): TemplateResult {
    const { reply } = this.real;
    const shared = playedEvents(this.events).filter((event) => event.type === "PlayMade" && event.ruling).length;
    const real = reply?.ok
      ? html`${story(reply.events, shared, "The real plays")}
          <p><a href=${historyPath(reply.game.gameId, shared + 1)}>Watch the real game from there</a></p>`
      : html`<p>${tellRealEnding(this.created)} ${reply && "Its plays are not on this server."}</p>`;
    return html`<section class="panel columns" aria-label="The two endings">
      <div class="stack">
        <h2>What really happened</h2>
        ${real}
      </div>
      <div class="stack">
        <h2>What happened here</h2>
        ${story(this.events, shared, "The plays here")}
      </div>
    </section>`;
  }
}
