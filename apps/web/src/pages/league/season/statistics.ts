import type { Stage, StatisticsView, TeamId } from "@hotcorner/competition";
import { QUALIFYING } from "@hotcorner/scorebook/leaders";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../../ui/checkbox";
import { segments } from "../../../ui/segments";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { cap, playerLink } from "../parts/names";
import { leagueStatTables, stagePicker } from "../parts/stat-tables";
import { downloads } from "./downloads";
import "./leaders";

const PAGE = 30;

const VIEWS = [
  [false, "Leaders"],
  [true, "Every player"],
] as const;

@customElement("hc-statistics")
export class Statistics extends LeaguePart {
  @state() private chosenStage: Stage | null = null;
  @state() private everyone = false;
  @state() private regulars = true;
  private readonly statistics = new Fetched(
    this,
    () => (this.everyone ? `${this.league.view.seq} ${this.stage}` : null),
    () => this.league.api.statistics({ ...this.league.query, stage: this.stage }),
  );

  private get stage(): Stage {
    return this.chosenStage ?? this.league.firstStage;
  }

  private qualified({ batters, pitchers }: StatisticsView): StatisticsView {
    const games = new Map<TeamId, number>();
    for (const { teamId, GS } of pitchers) games.set(teamId, (games.get(teamId) ?? 0) + GS);
    const needed = (count: keyof typeof QUALIFYING, teamId: TeamId): number =>
      Math.round(QUALIFYING[count] * (games.get(teamId) ?? 0));
    return {
      batters: batters.filter(({ PA, teamId }) => PA >= needed("PA", teamId)),
      pitchers: pitchers.filter(({ outs, teamId }) => outs >= needed("outs", teamId)),
    };
  }

  private tables(): TemplateResult {
    const { league, regulars } = this;
    const { body } = this.statistics;
    if (!body) return this.awaiting(this.statistics);
    const note = "3.1 plate appearances, or one inning, for each of his team's games.";
    return html`${checkbox("Only those who qualify", note, regulars, (on) => (this.regulars = on))}
    ${leagueStatTables({
      statistics: regulars ? this.qualified(body) : body,
      label: (row) =>
        html`<span title=${league.nameOf(row.teamId)}>${cap(league, row.teamId)}</span> ${playerLink(league, row)}`,
      pageSize: PAGE,
    })}`;
  }

  protected content(): TemplateResult {
    const { league, stage, everyone } = this;
    if (league.view.games.played === 0) return html`<p class="vacant">Statistics appear after the first game.</p>`;
    return html`<div class="row filters">
        ${segments("Show", VIEWS, everyone, (chosen) => (this.everyone = chosen))}
        ${stagePicker(league, stage, (chosen) => (this.chosenStage = chosen))}
      </div>
      ${everyone ? this.tables() : html`<hc-leaders .league=${league} .stage=${stage}></hc-leaders>`}
      ${downloads(league, stage)}`;
  }
}
