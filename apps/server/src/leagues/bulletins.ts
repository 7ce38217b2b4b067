import { cardOf, gameOf, teamOf, type League, type LeagueEvent } from "@hotcorner/competition";
import { opponent } from "@hotcorner/rules";
import { listed } from "@hotcorner/scorebook/names";
import { z } from "zod";
import type { OutboxMessage } from "../store/stream-records";
import type { LeagueEdit } from "./league-edit";

/** Lines for a league's Discord channel, as plain text. */
export const BULLETIN = {
  name: "bulletin",
  body: z.object({ leagueId: z.string(), lines: z.array(z.string()), expiresAt: z.number() }),
};

/** Picks and results that come together go in one post. */
const GATHER_MS = 2000;
/** Escaping may double this, and it still fits the 2,000 characters of one post. */
const BUNDLE_LENGTH = 1000;
const STALE_MS = 24 * 60 * 60 * 1000;

function lineFor(event: LeagueEvent, league: League): string | null {
  const team = (teamId: string): string => teamOf(league, teamId).name;
  const players = (cardIds: readonly string[]): string => listed(cardIds.map((cardId) => cardOf(league, cardId).name));
  switch (event.type) {
    case "PlayerPicked":
      return `Pick ${event.number}: ${players([event.cardId])} to ${team(event.teamId)}`;
    case "TradeMade":
      return `Trade: ${players(event.give)} from ${team(event.from)} to ${team(event.to)}, for ${players(event.get)}`;
    case "GameCounted": {
      const [game, { report }] = [gameOf(league, event.number), event];
      const first = report.winner ?? "visitor";
      const score = [first, opponent(first)].map((side) => `${team(game[side])} ${report[side].R}`).join(", ");
      return `${game.playoff ? "Play-offs" : `Day ${game.day}`}: ${score}${report.reason === "played" ? "" : ` (${report.reason})`}`;
    }
    case "ChampionCrowned":
      return `Champions: ${team(event.teamId)}`;
    default:
      return null;
  }
}

/** One message for each of `lines` would be thousands in a simulated season, so they go in bundles that fit a post. */
function bundles(lines: readonly string[]): string[][] {
  const all: string[][] = [];
  for (const line of lines.map((each) => each.slice(0, BUNDLE_LENGTH))) {
    const last = all.at(-1);
    if (last && [...last, line].join("\n").length <= BUNDLE_LENGTH) last.push(line);
    else all.push([line]);
  }
  return all;
}

export function bulletins(
  { id, state, secrets, services, now }: LeagueEdit,
  lines: readonly string[],
): OutboxMessage[] {
  if (!secrets.discord?.url) return [];
  return bundles(lines).map((bundle, index) => ({
    // They are posted in order of id.
    id: [id, ...[state.seq, index].map((place) => String(place).padStart(9, "0")), services.random(12)].join("-"),
    topic: BULLETIN.name,
    subject: `discord:${id}`,
    body: { leagueId: id, lines: bundle, expiresAt: now + STALE_MS },
    dueAt: now + GATHER_MS,
  }));
}

/** The results, picks and trades of a write. */
export function bulletinsAfter(edit: LeagueEdit): OutboxMessage[] {
  const events = edit.secrets.discord?.url ? edit.events : [];
  return bulletins(
    edit,
    events.flatMap((event) => lineFor(event, edit.state) ?? []),
  );
}
