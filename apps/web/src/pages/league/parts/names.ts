import type { PlayerName, PlayerRow, TeamId } from "@hotcorner/competition";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import type { LeagueState } from "../data/league-state";

const CAP_COLOURS = 10;

/** A cap's letters: a real club's code, or the first of its name's first and last words, or the number that it ends in. */
function initials(league: LeagueState, teamId: TeamId): string {
  const { name, clubId } = league.team(teamId);
  const code = /^\d{4}-(\w{2,3})$/.exec(clubId ?? "")?.[1];
  if (code) return code;
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const named = words.length > 1 && /^\d{4}$/.test(words[0] ?? "") ? words.slice(1) : words;
  const [first = "", last = ""] = [named[0], named.length > 1 ? named.at(-1) : ""];
  const letter = (word: string): string => [...word][0]?.toUpperCase() ?? "";
  return /^\d\d?$/.test(last) ? last : letter(first) + letter(last);
}

export function cap(league: LeagueState, teamId: TeamId): TemplateResult {
  const colour = league.view.teams.indexOf(league.team(teamId)) % CAP_COLOURS;
  return html`<span class="cap cap-${colour}" aria-hidden="true" data-letters=${initials(league, teamId)}></span>`;
}

export function teamLink(league: LeagueState, teamId: TeamId): TemplateResult {
  return html`<a class="team-link" href=${league.path("teams", teamId)}
    >${cap(league, teamId)}<bdi>${league.nameOf(teamId)}</bdi></a
  >`;
}

export function playerLink(league: LeagueState, { cardId, name }: PlayerName): TemplateResult {
  return html`<a class="player-link" href=${league.path("players", cardId)}><bdi>${name}</bdi></a>`;
}

/** Who runs a team, or that nobody does yet. */
export function managerLine(league: LeagueState, teamId: TeamId): string {
  const [manager, { invited }] = [league.managerOf(teamId), league.team(teamId)];
  if (manager !== null) return invited ? `${manager} (invited again)` : manager;
  if (!invited) return "The computer";
  return league.view.status === "forming" ? "Open seat" : "The computer, until the seat is taken";
}

export function record({ wins, losses }: { readonly wins: number; readonly losses: number }): string {
  return `${wins}–${losses}`;
}

/** Such as "RF, LF · 1927 New York Yankees". On his own club's roster, the club goes without saying. */
export function playerNote(player: PlayerRow, listedWith: string | null = null): string {
  return player.club === listedWith
    ? positionsOf(player)
    : `${positionsOf(player)} · ${clubTitle({ id: player.club, name: player.clubName, year: player.year })}`;
}

export function positionsOf({ positions }: Pick<PlayerRow, "positions">): string {
  return positions.join(", ") || "DH";
}
