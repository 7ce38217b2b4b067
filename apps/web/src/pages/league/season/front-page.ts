import type { GameRow, TeamId } from "@hotcorner/competition";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import type { LeagueState } from "../data/league-state";
import { offersForHim } from "../moves/offers";

import "../parts/chat";
import { cap, record } from "../parts/names";
import "../parts/transactions";
import { bracket } from "./bracket";
import { gameCards, isHis } from "./game-card";
import "./leaders";
import "./next-game";
import "./next-season";
import "./simulator";
import { standings } from "./standings";

const LATEST = 6;

function pennant(league: LeagueState, teamId: TeamId): TemplateResult {
  const { season, plan, bracket } = league.view;
  const { high, low } = bracket.rounds.at(-1)?.[0] ?? {};
  const [won, lost] = high?.teamId === teamId ? [high, low] : [low, high];
  const manager = league.managerOf(teamId);
  const notes = [
    manager && `Managed by ${manager}`,
    plan.gamesPerTeam > 0 && `${record(league.team(teamId))} in the regular season`,
    won && lost && `Beat ${league.nameOf(lost.teamId)} ${won.wins}–${lost.wins} in the final`,
  ];
  return html`<section class="board pennant" aria-label="Champions">
    ${cap(league, teamId)}
    <p class="eyebrow">${league.parts.latestSeason > 1 ? `Season ${season} champions` : "Champions"}</p>
    <h2>
      <a href=${league.path("teams", teamId)}><bdi>${league.team(teamId).name}</bdi></a>
    </h2>
    <p class="muted">${notes.filter(Boolean).join(" · ")}</p>
  </section>`;
}

function games(league: LeagueState, title: string, rows: readonly GameRow[]): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<section aria-label=${title}>
    <div class="panel-head">
      <h2>${title}</h2>
      <a href=${league.path("schedule")}>Schedule</a>
    </div>
    ${gameCards(league, rows)}
  </section>`;
}

/** A season that has begun, at a glance. */
export function frontPage(league: LeagueState): TemplateResult {
  const { view, place, parts, isPlaying } = league;
  const offers = offersForHim(league).length;
  const live = view.current.filter(({ state }) => state === "live");
  const latest = view.latest.toSorted((a, b) => Number(isHis(league, b)) - Number(isHis(league, a)) || b.day - a.day);
  return html`<div class="with-side">
    <div>
      ${view.champion ? pennant(league, view.champion) : nothing}
      ${view.champion && place.commissioner ? html`<hc-next-season .league=${league}></hc-next-season>` : nothing}
      <p class="notice" ?hidden=${offers === 0}>
        <a href=${league.path("trades")}>${counted(offers, "trade waits", "trades wait")} for your answer</a>.
      </p>
      ${isPlaying && league.mine ? html`<hc-next-game .league=${league}></hc-next-game>` : nothing}
      ${isPlaying ? html`<hc-simulator .league=${league}></hc-simulator>` : nothing} ${games(league, "Live now", live)}
      ${bracket(league)} ${standings(league)} ${games(league, "Latest results", latest.slice(0, LATEST))}
    </div>
    <div>
      ${view.games.played > 0 ? html`<hc-leaders brief .league=${league}></hc-leaders>` : nothing}
      ${parts.past ? nothing : html`<hc-league-chat .league=${league}></hc-league-chat>`}
      <hc-transactions brief .league=${league}></hc-transactions>
    </div>
  </div>`;
}
