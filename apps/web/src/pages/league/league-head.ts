import type { TeamId } from "@hotcorner/competition";
import { stageInBrief } from "@hotcorner/scorebook/summaries";
import { html, nothing, type TemplateResult } from "lit";
import { leaguePath } from "../../session/links";
import { picker } from "../../ui/picker";
import type { Address } from "./data/address";
import type { LeagueState } from "./data/league-state";
import { cap, record } from "./parts/names";
import { tabsOf } from "./sections";

function whoHeIs(league: LeagueState, actFor: (teamId: TeamId) => void): TemplateResult {
  const { myTeam, place, parts, view } = league;
  if (parts.past)
    return html`<a class="button small" href=${leaguePath(view.leagueId)}>Back to season ${parts.latestSeason}</a>`;
  if (!myTeam) return html`<span class="badge">${place.commissioner ? "Commissioner" : "Watching"}</span>`;
  const teams = place.teams.map(({ teamId }) => [teamId, league.nameOf(teamId)] as const);
  return html`${cap(league, myTeam.teamId)}
  ${teams.length > 1 ? picker("Acting for", teams, myTeam.teamId, actFor) : html`<b><bdi>${league.nameOf(myTeam.teamId)}</bdi></b>`}
  ${league.hasBegun && view.plan.gamesPerTeam > 0 ? html`<span>${record(myTeam)}</span>` : nothing}`;
}

function tabs(league: LeagueState, { section, subject }: Address): TemplateResult {
  return html`<nav class="league-tabs" aria-label="League">
    ${tabsOf(league).map((tab) => {
      const current = tab.section === section && (tab.subject ?? subject) === subject;
      return html`<a
        href=${league.path(tab.section, tab.subject)}
        data-section=${tab.section}
        aria-current=${current ? "page" : nothing}
        >${tab.title}${tab.waiting ? html`<span class="waiting">${tab.waiting}<span class="spoken"> waiting for you</span></span>` : nothing}</a
      >`;
    })}
  </nav>`;
}

/** The league's name, where it stands, and its tabs, which an invitation goes without. */
export function leagueHead(
  league: LeagueState,
  address: Address | null,
  actFor: (teamId: TeamId) => void,
): TemplateResult {
  const { name, season, day, status } = league.view;
  const when = [
    league.parts.latestSeason > 1 && `Season ${season}`,
    stageInBrief(status),
    status === "season" && `Day ${day}`,
  ];
  return html`<header class="felt league-head">
    <div class="page">
      <div>
        <p class="eyebrow">${when.filter(Boolean).join(" · ")}</p>
        <h1><bdi>${name}</bdi></h1>
      </div>
      ${
        address
          ? html`<div class="row who">${whoHeIs(league, actFor)}</div>
              ${tabs(league, address)}`
          : nothing
      }
    </div>
  </header>`;
}
