import type { RosterRow, Stage, TeamId, TeamView } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { navigate } from "../../../session/router";
import { checkbox } from "../../../ui/checkbox";
import { segments } from "../../../ui/segments";
import { picker } from "../../../ui/picker";
import { LeaguePart } from "../data/league-part";
import { fitness, usageMeters, usageNote } from "../parts/fitness";
import { cap, managerLine, playerLink, playerNote, record } from "../parts/names";
import { RATINGS_NOTE, ratingsLine, valueOf } from "../parts/ratings";
import { leagueStatTables, stagePicker } from "../parts/stat-tables";
import "../parts/team-name";

const VIEWS = [
  [false, "Roster and usage"],
  [true, "Statistics"],
] as const;

@customElement("hc-team-page")
export class TeamPage extends LeaguePart {
  @property() teamId: TeamId = "";
  @state() private counting = false;
  @state() private withReal = true;
  @state() private chosenStage: Stage | null = null;
  private readonly team = this.follow(() => this.league.api.team(this.teamId, this.league.query));

  private head(): TemplateResult {
    const { league, teamId } = this;
    const team = league.team(teamId);
    const { view, mine } = league;
    const played = team.wins + team.losses > 0;
    const notes = [
      played && record(team),
      team.division,
      managerLine(league, teamId),
      view.champion === teamId && "Champions",
    ];
    const trading = this.team.body?.mayTrade && mine && mine.teamId !== teamId;
    const teams = view.teams.map((each) => [each.teamId, league.nameOf(each.teamId)] as const);
    return html`<div class="page-head">
      <div class="subject">
        ${cap(league, teamId)}
        <h2><bdi>${team.name}</bdi></h2>
        <p class="muted">${notes.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        <a class="button" href=${league.path("schedule", teamId)} ?hidden=${!league.hasBegun}>Games</a>
        <a class="button" href=${league.path("trades", teamId)} ?hidden=${!trading}>Offer a trade</a>
        ${picker("Go to a team", teams, teamId, (other) => navigate(league.path("teams", other)))}
      </div>
    </div>`;
  }

  private squad(title: string, players: readonly RosterRow[]): TemplateResult {
    const { league } = this;
    return html`<section class="panel" aria-label=${title}>
      <div class="panel-head">
        <h3>${title} <small class="muted">${players.length}</small></h3>
        <span class="eyebrow">Value</span>
      </div>
      <ul class="squad">
        ${players.map(
          (player) =>
            html`<li>
              <span
                >${playerLink(league, player)}
                <small class="muted">${playerNote(player, league.team(this.teamId).clubId)}</small></span
              >
              ${valueOf(player)}
              <small class="ratings">${ratingsLine(player.ratings)}</small>
              ${usageMeters(player.usage)}${fitness(player)}
            </li>`,
        )}
      </ul>
    </section>`;
  }

  private roster({ roster }: TeamView): TemplateResult {
    if (roster.length === 0) return html`<p class="vacant">This team has no players until the draft.</p>`;
    const byValue = roster.toSorted((a, b) => b.value - a.value);
    const batters = byValue.filter(({ positions }) => positions[0] !== "P");
    const pitchers = byValue.filter(({ positions }) => positions[0] === "P");
    const estimated = roster.every(({ usage }) => usage.estimated);
    return html`<div class="columns">${this.squad("Batters", batters)}${this.squad("Pitchers", pitchers)}</div>
      <p class="small muted">${usageNote(this.league.view.plan.usagePercent, estimated)} ${RATINGS_NOTE}</p>`;
  }

  private statistics({ statistics, roster }: TeamView, stage: Stage): TemplateResult {
    const { league, withReal } = this;
    if (statistics[stage].batters.length === 0) return html`<p class="vacant">They have no games here yet.</p>`;
    const real = new Map(roster.flatMap(({ cardId, real }) => (real ? [[cardId, real]] : [])));
    return html`${real.size > 0 ? checkbox("Show each player's real season under his line", "", withReal, (on) => (this.withReal = on)) : nothing}
    ${leagueStatTables({
      statistics: statistics[stage],
      label: (row) => playerLink(league, row),
      realOf: ({ cardId }) => (withReal ? real.get(cardId) : null),
      total: "Team",
    })}`;
  }

  protected content(): TemplateResult {
    const { league, teamId, counting } = this;
    const team = this.team.body;
    if (!team) return html`${this.head()}${this.awaiting(this.team)}`;
    const stage = this.chosenStage ?? league.firstStage;
    const names = league.holds(teamId) || (league.place.commissioner && league.managerOf(teamId) === null);
    return html`${this.head()}
      <div class="row filters" ?hidden=${!league.hasBegun}>
        ${segments("Show", VIEWS, counting, (chosen) => (this.counting = chosen))}
        ${counting ? stagePicker(league, stage, (chosen) => (this.chosenStage = chosen)) : nothing}
      </div>
      ${counting ? this.statistics(team, stage) : this.roster(team)}
      ${names ? html`<hc-team-name class="narrow" .league=${league} .teamId=${teamId}></hc-team-name>` : nothing}`;
  }
}
