import type { MyLeague } from "@hotcorner/protocol";
import { stageInBrief } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { TURN_LABELS, turnPath } from "./league-words";

/** One of a manager's leagues, in the manner of a game's row. */
export function leagueRow(league: MyLeague): TemplateResult {
  const { name, teams, turns, status, season, teamCount, champion, commissioner } = league;
  const [team] = teams;
  const stage = champion ? `Won by ${champion.name}` : stageInBrief(status);
  const notes = [`League of ${teamCount}`, season > 1 && `Season ${season}`, stage];
  return html`<li>
    <a class="score-row" href=${turnPath(league, turns[0])}>
      <span
        ><span
          ><b><bdi>${name}</bdi></b> <small>${commissioner ? "Commissioner" : ""}</small></span
        ></span
      >
      <span>
        <span><bdi>${teams.map((each) => each.name).join(", ")}</bdi></span>
        <strong>${team && team.wins + team.losses > 0 ? `${team.wins}–${team.losses}` : ""}</strong>
      </span>
      <small>
        ${turns.map((turn) => html`<span class="badge live">${TURN_LABELS[turn]}</span> `)}
        ${notes.filter(Boolean).join(" · ")}
      </small>
    </a>
  </li>`;
}
