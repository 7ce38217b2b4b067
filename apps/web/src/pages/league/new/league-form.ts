import { LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { leaguePath } from "../../../session/links";
import { navigate } from "../../../session/router";
import { checkbox } from "../../../ui/checkbox";
import "../../../ui/name-field";
import { Part } from "../../../ui/part";
import { selectField, submitted, textField } from "../../../ui/fields";
import { asPlayedField, withAsPlayed } from "./as-played-field";
import { foundLeague } from "./found-league";
import { FIRST_TEAM, usualName, type Amend, type LeaguePlan } from "./league-plan";
import { replayOf, type Library } from "./presets";
import { divisionFields, entrantsField, numbers, poolField, years } from "./team-fields";
import * as terms from "./term-fields";

/** The form that makes a league. Fires `replan` with each change, and `founded` when the league exists. */
@customElement("hc-league-form")
export class LeagueForm extends Part {
  @property({ attribute: false }) plan!: LeaguePlan;
  @property({ attribute: false }) library!: Library;
  @state() private error = "";
  @state() private busy = false;

  private readonly amend: Amend = (change) => {
    this.error = "";
    this.fire("replan", change);
  };

  private async chooseYear(year: number): Promise<void> {
    this.amend({ year, entrants: [], ...(this.plan.asPlayed && withAsPlayed(this.library.played.includes(year))) });
    const reply = await replayOf(year, this.library);
    if (year !== this.plan.year) return;
    if (reply.ok) this.amend(reply.plan);
    else this.error = reply.error.message;
  }

  private async submit(): Promise<void> {
    const conflict = this.querySelector<HTMLElement>(".conflict");
    if (conflict) this.showAll();
    if (conflict || this.busy) return conflict?.focus();
    this.busy = true;
    const reply = await foundLeague(this.plan);
    this.busy = false;
    if (!reply.ok) return void (this.error = reply.error.message);
    this.fire("founded");
    navigate(leaguePath(reply.leagueId));
  }

  private showAll(): void {
    this.querySelector("details")?.toggleAttribute("open", true);
  }

  /** A field that is folded away cannot show its fault. */
  private readonly invalid = {
    capture: true,
    handleEvent: ({ target }: Event): unknown => (target as Element).closest("details") && this.showAll(),
  };

  private myClub(): TemplateResult {
    const { entrants, mine } = this.plan;
    const byTitle = entrants.toSorted((a, b) => a.title.localeCompare(b.title, "en"));
    const choices = [...byTitle.map(({ key, title }) => [key, title] as const), [null, "None: I only run it"] as const];
    const chosen = entrants.some(({ key }) => key === mine) ? mine : null;
    return selectField("Your club", choices, chosen, (mine) => this.amend({ mine }));
  }

  private essentials(): TemplateResult {
    const { plan, library, amend } = this;
    const { least, most } = LEAGUE_LIMITS.teams;
    const season = html`${terms.gamesField(plan, amend)}${terms.playoffFields(plan, amend)}`;
    switch (plan.preset) {
      case "draft":
        return html`<div class="pair">
            ${selectField("Teams", numbers(least, most), plan.teams, (teams) => amend({ teams }))}
            ${terms.gamesField(plan, amend)}${terms.playoffFields(plan, amend)}
          </div>
          ${poolField("Players to draft from", plan, library, amend)} ${terms.pickClockField(plan, amend)}
          ${checkbox("I manage a team too", "", plan.mine !== null, (on) => amend({ mine: on ? FIRST_TEAM : null }))}`;
      case "knockout":
        return html`${entrantsField(plan, amend)}
          <div class="pair names">${this.myClub()}${terms.bestOfField(plan, amend)}</div>`;
      case "clubs":
        return html`${entrantsField(plan, amend)} ${this.myClub()}
          <div class="pair">${season}</div>`;
      case "replay": {
        const more =
          library.seasons.length > 1 ? "" : "Every season since 1901 appears here when the host imports them.";
        return html`${selectField("Season", years(library), plan.year ?? 0, (year) => void this.chooseYear(year), more)}
          ${this.myClub()} ${asPlayedField(plan, library, amend)}
          <div class="pair">${plan.asPlayed ? terms.playoffFields(plan, amend) : season}</div>`;
      }
    }
  }

  private options(): TemplateResult {
    const { plan, library, amend } = this;
    const dated = (plan.entrants.length > 0 ? plan.entrants : library.famous).toSorted((a, b) => a.year - b.year);
    const hasSeason = plan.preset !== "knockout";
    return html`<details>
      <summary>${hasSeason ? "Divisions, deadlines, usage, trades and rules" : "Deadlines, usage and rules"}</summary>
      <div class="stack">
        ${plan.preset === "draft" ? terms.draftFields(plan, amend) : nothing}
        ${hasSeason ? divisionFields(plan, amend) : nothing} ${terms.seasonFields(plan, amend)}
        ${hasSeason && plan.preset !== "draft" ? poolField("Free agents", plan, library, amend) : nothing}
        ${terms.gameFields(plan, dated[(dated.length - 1) >> 1]?.id ?? "", amend)}
      </div>
    </details>`;
  }

  override render(): TemplateResult {
    const { plan, busy } = this;
    const naming = { length: LEAGUE_LIMITS.nameLength, empty: usualName(plan) };
    const label = plan.preset === "replay" ? "Start the season" : "Form the league";
    return html`<form class="stack new-game" @submit=${submitted(() => this.submit())} @invalid=${this.invalid}>
      <div class="pair names">
        ${textField("League name", naming, plan.name, (name) => this.amend({ name }))}
        <hc-name-field ?required=${plan.preset !== "replay"}></hc-name-field>
      </div>
      ${this.essentials()} ${this.options()} ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <button class="primary large" aria-disabled=${busy}>${busy ? "Printing the cards…" : label}</button>
    </form>`;
  }
}
