import type { CardId, PlayerView, Stage } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { fitness, usageMeters } from "../parts/fitness";
import { cardFaces } from "../parts/league-card";
import { playerNote, teamLink } from "../parts/names";
import { leagueStatTables } from "../parts/stat-tables";

@customElement("hc-player-page")
export class PlayerPage extends LeaguePart {
  @property() cardId: CardId = "";
  private readonly player = this.follow(() => this.league.api.player(this.cardId, this.league.query));

  private stage({ statistics, card }: PlayerView, stage: Stage, title: string): TemplateResult | typeof nothing {
    const { batters, pitchers } = statistics[stage];
    if (batters.length + pitchers.length === 0) return nothing;
    const last = [batters.at(-1), pitchers.at(-1)];
    return html`<h3 class="eyebrow">${title}</h3>
      ${leagueStatTables({
        statistics: { batters: batters.filter(({ PA }) => PA > 0 || card.batter), pitchers },
        subject: "Team",
        label: ({ teamId }) => teamLink(this.league, teamId),
        realOf: (row) => (stage === this.league.firstStage && last.includes(row) ? card.real : null),
        total: Math.max(batters.length, pitchers.length) > 1 ? "Total" : undefined,
      })}`;
  }

  protected content(): TemplateResult {
    const { league } = this;
    const player = this.player.body;
    if (!player) return this.awaiting(this.player);
    const stages = [this.stage(player, "season", "Regular season"), this.stage(player, "playoffs", "Play-offs")];
    return html`<div>
        <h2><bdi>${player.name}</bdi></h2>
        <p class="muted">${playerNote(player)}</p>
        ${player.teams.map(
          (place) =>
            html`<p class="row">${teamLink(league, place.teamId)}${usageMeters(place.usage)}${fitness(place)}</p>`,
        )}
        <p ?hidden=${player.teams.length > 0}>
          <span class="badge">${league.hasBegun ? "Free agent" : "Undrafted"}</span>
        </p>
      </div>
      <div class="beside-card">
        <div>${cardFaces(player.card)}</div>
        <div>
          ${stages.some((stage) => stage !== nothing) ? stages : html`<p class="vacant">He has not played yet.</p>`}
        </div>
      </div>`;
  }
}
