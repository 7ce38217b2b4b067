import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import "../../../ui/countdown";
import { LeaguePart } from "../data/league-part";

const WEEK = 7;

/** How far the season has come. The commissioner can have it simulated from here. */
@customElement("hc-simulator")
export class Simulator extends LeaguePart {
  /** A stretch of his own solo season is his own business; other people's games are asked about. */
  private simulate(extent: string, throughDay: number | undefined, long: boolean): void {
    const order = (): unknown => this.give({ type: "simulate", throughDay }, "simulate");
    if (!long && !this.league.hasOtherManagers) return void order();
    const consequence =
      "The computer plays those games for every team, by each manager's instructions. A game that someone is at is left to him. Results stand.";
    this.confirm({ title: `Simulate ${extent}?`, consequence, yes: "Simulate" }, order);
  }

  private async simulateThrough(extent: string, round: number | null): Promise<void> {
    const schedule = await this.league.api.schedule();
    if (!schedule.ok) return this.report(schedule, "simulate");
    const last = schedule.games.findLast((game) => round === null || game.round === round);
    this.simulate(extent, last?.day, round === null);
  }

  private orders(): TemplateResult {
    const { day, status, round, plan } = this.league.view;
    const today = day ?? 1;
    const inSeason = status === "season";
    return html`<div class="row" role="group" aria-label="Simulate">
      <b class="small">Simulate</b>
      <button class="small" @click=${() => this.simulate(`day ${today}`, today, false)}>A day</button>
      <button class="small" ?hidden=${!inSeason} @click=${() => this.simulateThrough("this round", round?.number ?? 1)}>
        The round
      </button>
      <button class="small" @click=${() => this.simulate("a week", today + WEEK - 1, false)}>A week</button>
      <button
        class="small"
        ?hidden=${!inSeason || !plan.playoffs}
        @click=${() => this.simulateThrough("to the play-offs", null)}
      >
        To the play-offs
      </button>
      <button class="small" @click=${() => this.simulate("to the champion", undefined, true)}>To the champion</button>
    </div>`;
  }

  protected content(): TemplateResult | typeof nothing {
    const { view, place, isPlaying } = this.league;
    const { games, simulation, clockEndsAt, round } = view;
    if (!isPlaying) return nothing;
    const extent = simulation?.throughDay ? `through day ${simulation.throughDay}` : "to the champion";
    return html`<section class="panel progress stack" aria-label="The season so far">
      <div class="panel-head">
        <span><b>${games.played} of ${games.scheduled}</b> games played</span>
        ${
          clockEndsAt === null
            ? nothing
            : html`<span class="small">
                Round ${round?.number} is simulated in <b><hc-countdown .until=${clockEndsAt}></hc-countdown></b>
              </span>`
        }
      </div>
      <progress aria-label="Games played" max=${games.scheduled} value=${games.played}></progress>
      <div class="row" ?hidden=${!simulation}>
        <span role="status">${simulation && `Simulating ${extent}…`}</span>
        <button
          class="small"
          ?hidden=${!place.commissioner}
          @click=${() => this.give({ type: "stopSimulating" }, "simulate")}
        >
          Stop
        </button>
      </div>
      ${place.commissioner && !simulation ? this.orders() : nothing} ${this.outcomeAt("simulate")}
    </section>`;
  }
}
