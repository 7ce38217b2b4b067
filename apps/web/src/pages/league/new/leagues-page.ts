import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { MeController } from "../../../session/me";
import { setTitle } from "../../../session/router";
import { leagueRow } from "../../../ui/games/league-row";
import { Part } from "../../../ui/part";
import { Fetched } from "../data/fetched";
import "./league-form";
import type { LeaguePlan, Preset } from "./league-plan";
import { fetchLibrary, presetPlan, PRESETS } from "./presets";

/** The form as he left it, so that it outlasts a visit to the upload page. */
let unsent: LeaguePlan | undefined;

/** A manager's leagues, and the way to form another. */
@customElement("hc-leagues-page")
export class LeaguesPage extends Part {
  @state() private plan = unsent;
  @state() private preset: Preset = this.plan?.preset ?? "draft";
  @state() private error = "";
  private readonly me = new MeController(this);
  private readonly library = new Fetched(this, () => "", fetchLibrary);

  protected override willUpdate(): void {
    if (!this.plan && !this.error) void this.choose(this.preset);
  }

  private async choose(preset: Preset): Promise<void> {
    this.preset = preset;
    const reply = this.library.body && (await presetPlan(preset, this.library.body));
    if (!reply || preset !== this.preset) return;
    this.error = reply.ok ? "" : reply.error.message;
    if (reply.ok) this.setPlan({ ...reply.plan, name: this.plan?.name ?? "" });
  }

  private setPlan(plan: LeaguePlan): void {
    this.plan = plan;
    unsent = plan;
  }

  private presets(): TemplateResult {
    return html`<div class="presets" role="radiogroup" aria-label="Kind of league">
      ${Object.entries(PRESETS).map(
        ([preset, [title, note]]) =>
          html`<label>
            <input
              type="radio"
              name="preset"
              .checked=${preset === this.preset}
              @change=${() => this.choose(preset as Preset)}
            />
            <b>${title}</b> <span>${note}</span>
          </label>`,
      )}
    </div>`;
  }

  private form(): unknown {
    const { plan } = this;
    const { body, problem } = this.library;
    const error = this.error || problem?.message;
    if (error) return html`<p class="notice bad" role="alert">${error}</p>`;
    if (!body || plan?.preset !== this.preset) return html`<p class="muted loading">Loading…</p>`;
    const form = html`<hc-league-form
      .plan=${plan}
      .library=${body}
      @replan=${({ detail }: CustomEvent<Partial<LeaguePlan>>) => this.setPlan({ ...(this.plan ?? plan), ...detail })}
      @founded=${() => (unsent = undefined)}
    ></hc-league-form>`;
    return keyed(plan.preset, form);
  }

  override render(): TemplateResult {
    const leagues = this.me.feed?.leagues ?? [];
    const [title, note] = PRESETS[this.preset];
    setTitle("Leagues");
    const mine = html`<section class="page" aria-label="My leagues">
      <h2>My leagues</h2>
      <ul class="score-rows">
        ${leagues.map(leagueRow)}
      </ul>
    </section>`;
    return html`${leagues.length > 0 ? mine : nothing}
      <div class="hero league-start">
        <div class="felt"></div>
        <div class="page">
          <div class="pitch">
            <h1>A whole league, <span>from one link.</span></h1>
            <p>The draft, the schedule, the standings and the statistics keep themselves. You just manage.</p>
            ${this.presets()}
          </div>
          <section class="panel" aria-label="New league">
            <h2>${title}</h2>
            <p class="small muted preset-note">${note}</p>
            ${this.form()}
          </section>
        </div>
      </div>`;
  }
}
