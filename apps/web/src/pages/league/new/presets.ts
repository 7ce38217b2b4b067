import { randomId, type ClubListing, type ClubTag, type Reply, type SeasonsReply } from "@hotcorner/protocol";
import { clubTitle } from "@hotcorner/scorebook/names";
import { api } from "../../../session/server";
import { BLANK_PLAN, FIRST_TEAM, type Entrant, type LeaguePlan, type Preset, type Source } from "./league-plan";

/** What this server has to make a league of. */
export interface Library extends SeasonsReply {
  readonly famous: readonly ClubListing[];
  /** The years whose real regular seasons are imported. */
  readonly played: readonly number[];
}

export const PRESETS: Readonly<Record<Preset, readonly [title: string, note: string]>> = {
  draft: ["Draft league", "You and your friends draft from the all-time greats, and play for a pennant."],
  knockout: ["Knockout", "Eight great clubs, one bracket. Lose a series and go home."],
  replay: ["Solo replay", "Take one club through a real season. The computer has the rest."],
  clubs: ["Real clubs", "A full schedule for any clubs from any years, your own included."],
};

/** In order of seed. */
const GREATEST = ["1927-NYA", "1998-NYA", "1975-CIN", "1906-CHN", "1929-PHA", "1970-BAL", "1986-NYN", "1955-BRO"];

/** It ships whole, so every server has it. */
const FIRST_REPLAY = 1941;

/** How many teams made the post-season, from each year that it changed. */
const POST_SEASONS = [
  [2022, 12],
  [2021, 10],
  [2020, 16],
  [2012, 10],
  [1994, 8],
  [1969, 4],
  [0, 2],
] as const;

export async function fetchLibrary(): Promise<Reply<Library>> {
  const [found, seasons, history] = await Promise.all([api.searchClubs(""), api.seasons(), api.history()]);
  if (!found.ok) return found;
  const played = history.ok ? history.seasons.flatMap(({ year, regular }) => (regular ? year : [])) : [];
  return seasons.ok ? { ...seasons, played, famous: found.clubs.filter(({ starter }) => starter) } : seasons;
}

export function entrantOf(club: ClubTag | ClubListing): Entrant {
  return { key: randomId(), id: club.id, title: clubTitle(club), year: club.year };
}

export function famousClubs({ famous }: Library): Source {
  return { title: `${famous.length} famous clubs`, ids: famous.map(({ id }) => id) };
}

export async function replayOf(year: number, { seasons }: Library): Promise<Reply<{ plan: Partial<LeaguePlan> }>> {
  const reply = await api.season(year);
  if (!reply.ok) return reply;
  const entrants = reply.clubs.map(entrantOf);
  const gamesPerTeam = seasons.find((season) => season.year === year)?.games ?? null;
  const playoffTeams = POST_SEASONS.find(([first]) => year >= first)?.[1] ?? 2;
  return { ok: true, plan: { year, entrants, mine: entrants[0]?.key ?? null, gamesPerTeam, playoffTeams } };
}

export async function presetPlan(preset: Preset, library: Library): Promise<Reply<{ plan: LeaguePlan }>> {
  const entrants = GREATEST.flatMap((id) => library.famous.filter((club) => club.id === id)).map(entrantOf);
  const made = (plan: Partial<LeaguePlan>): Reply<{ plan: LeaguePlan }> => ({
    ok: true,
    plan: { ...BLANK_PLAN, preset, ...plan },
  });
  const mine = entrants[0]?.key ?? null;
  switch (preset) {
    case "draft":
      return made({ pool: [famousClubs(library)], mine: FIRST_TEAM });
    case "knockout":
      return made({ entrants, mine, gamesPerTeam: 0 });
    case "clubs":
      return made({ entrants, mine, gamesPerTeam: 42, playoffTeams: 4 });
    case "replay": {
      const replay = await replayOf(FIRST_REPLAY, library);
      return replay.ok ? made(replay.plan) : replay;
    }
  }
}
