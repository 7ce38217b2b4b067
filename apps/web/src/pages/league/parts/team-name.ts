import type { TeamId } from "@hotcorner/competition";
import { LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { submitted, textField } from "../../../ui/fields";

@customElement("hc-team-name")
export class TeamName extends LeaguePart {
  @property() teamId: TeamId = "";
  @state() private typed: string | null = null;

  protected content(): TemplateResult {
    const { teamId } = this;
    const name = this.typed ?? this.league.team(teamId).name;
    return html`<form
        class="inline-form"
        @submit=${submitted(() => this.give({ type: "nameTeam", teamId, name }, "name", "The name is saved."))}
      >
        ${textField("Team name", { length: LEAGUE_LIMITS.nameLength }, name, (typed) => (this.typed = typed))}
        <button>Rename</button>
      </form>
      ${this.outcomeAt("name")}`;
  }
}
