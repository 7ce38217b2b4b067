import { LEAGUE_DEFAULTS, LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../../ui/checkbox";
import { LeaguePart } from "../data/league-part";
import { numberField, submitted } from "../../../ui/fields";

/** The commissioner's way on from a champion. */
@customElement("hc-next-season")
export class NextSeason extends LeaguePart {
  @state() private redraft = false;
  @state() private typed: { readonly keepers?: number | null; readonly rounds?: number | null } = {};

  protected content(): TemplateResult {
    const { plan, season, keepers: kept } = this.league.view;
    const drafts = plan.draft !== null || this.redraft;
    const { keepers = kept ?? LEAGUE_DEFAULTS.keepers, rounds = plan.draft?.rounds ?? LEAGUE_DEFAULTS.rounds } =
      this.typed;
    const terms = drafts ? { keepers: keepers ?? undefined, rounds: rounds ?? undefined } : {};
    const label = `Open season ${season + 1}`;
    const consequence = `${drafts ? "Managers choose their keepers, and then you start the draft." : "Every team goes on with its roster."} Season ${season} is kept, under League.`;
    const open = (): void =>
      this.confirm({ title: `${label}?`, consequence, yes: "Open it" }, () =>
        this.give({ type: "nextSeason", ...terms }, "next"),
      );
    const fields = html`<div class="pair">
      ${numberField("Keepers a team", { least: 0, most: (rounds ?? 1) - 1 }, keepers, (keepers) => (this.typed = { ...this.typed, keepers }))}
      ${numberField("Roster size", LEAGUE_LIMITS.rounds, rounds, (rounds) => (this.typed = { ...this.typed, rounds }))}
    </div>`;
    return html`<form class="panel stack" aria-label="Next season" @submit=${submitted(open)}>
      <h2>Next season</h2>
      ${plan.draft ? nothing : checkbox("Hold a draft", "Otherwise every team keeps its players.", this.redraft, (on) => (this.redraft = on))}
      ${drafts ? fields : nothing}
      <p><button class="primary" aria-haspopup="dialog">${label}</button></p>
      ${this.outcomeAt("next")}
    </form>`;
  }
}
