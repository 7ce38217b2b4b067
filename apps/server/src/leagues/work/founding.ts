/** A new league's first writes. Gathering and valuing thousands of cards is too much for the main thread. */
import { combinedClubId } from "@hotcorner/cards";
import { combinedCard, decide, LEAGUE_LIMITS, leagueCards, realSeasons } from "@hotcorner/competition";
import type { LeagueCard, TeamTerms } from "@hotcorner/competition";
import type { ClubsOrSeasons, NewLeagueRequest, Reply, SeasonReply } from "@hotcorner/protocol";
import type { Club } from "@hotcorner/rules";
import { clubsOfSeason, notImported } from "../../clubs/seasons";
import { library } from "../../clubs/worker-library";
import { accepted, Refusal } from "../../errors/refusal";
import type { NewStream } from "../../store/stream-records";
import { leagueListing } from "../stored/listing";
import { foldLeague } from "../stored/read-league";
import type { LeagueSecrets } from "../stored/secrets";
import { viewsOf, withClock } from "../stored/views";
import { termsAsPlayed } from "./as-played";

export interface Founding {
  readonly request: NewLeagueRequest;
  readonly uploaded: ReadonlyMap<string, Club>;
  readonly leagueId: string;
  readonly commissioner: string;
  readonly now: number;
  readonly secrets: LeagueSecrets;
}

export interface Founded extends Pick<NewStream, "written" | "listing" | "views"> {
  readonly teamIds: readonly string[];
}

function yearOf(entry: string | number): number | null {
  return /^\d{4}$/.test(String(entry)) ? Number(entry) : null;
}

function clubsIn(entry: string | number): readonly (Partial<SeasonReply["clubs"][number]> & { id: string })[] {
  const year = yearOf(entry);
  if (year === null) return [{ id: String(entry) }];
  const clubs = clubsOfSeason(library, year);
  if (clubs.length === 0) throw new Refusal("unknown_club", notImported(year));
  return clubs;
}

function clubWithId({ uploaded }: Founding, id: string): { club: Club; real: TeamTerms["real"] } {
  const club = uploaded.get(id) ?? library.club(id);
  if (!club) throw new Refusal("unknown_club", library.whyMissing(id));
  return { club, real: realSeasons(library.importedListing(id) && library.statistics(id)) };
}

/** One season alone keeps its real leagues and divisions, unless the request arranges the teams itself. */
function realTeams(founding: Founding, entries: ClubsOrSeasons): TeamTerms[] {
  const { most } = LEAGUE_LIMITS.teams;
  const { divisions, circuits } = founding.request;
  const teams: TeamTerms[] = [];
  for (const entry of entries) {
    const listed = clubsIn(entry);
    if (teams.length + listed.length > most) throw new Refusal("illegal", `A league has at most ${most} teams.`);
    const twoLeagues = new Set(listed.map(({ league }) => league)).size === 2;
    for (const { id, division, league } of listed) {
      const place = entries.length === 1 && {
        division,
        ...(twoLeagues && !divisions && !circuits && { circuit: league }),
      };
      teams.push({ ...clubWithId(founding, id), ...place });
    }
  }
  return teams;
}

/** One who changed clubs in the season has one card for all of it. */
function withCombinedCards(season: readonly LeagueCard[]): LeagueCard[] {
  const stints = new Map<string, LeagueCard[]>();
  for (const card of season) {
    const cardId = combinedClubId(card.year) + card.cardId.slice(card.club.length);
    stints.set(cardId, [...(stints.get(cardId) ?? []), card]);
  }
  return [...stints].flatMap(([cardId, his]) => {
    const whole = his.length > 1 && library.card(cardId);
    return whole ? combinedCard(whole, his) : his;
  });
}

function poolOf(founding: Founding, entries: ClubsOrSeasons): LeagueCard[] {
  const { pool: most } = LEAGUE_LIMITS;
  const cards = new Map<string, LeagueCard>();
  // In order of year, so that each season's cards are made once.
  for (const entry of [...new Set(entries.map(String))].sort()) {
    const own = clubsIn(entry).flatMap(({ id }) => {
      const { club, real } = clubWithId(founding, id);
      return leagueCards(club, real);
    });
    for (const card of yearOf(entry) === null ? own : withCombinedCards(own)) cards.set(card.cardId, card);
    if (cards.size > most) throw new Refusal("illegal", `A pool holds at most ${most} players. Name fewer clubs.`);
  }
  return [...cards.values()];
}

function teamsOf(founding: Founding): TeamTerms[] {
  const { draft, clubs = [], teamNames, divisions, circuits } = founding.request;
  const teams = draft ? Array.from({ length: draft.teams }, () => ({})) : realTeams(founding, clubs);
  for (const [field, list] of Object.entries({ teamNames, divisions, circuits })) {
    if (list?.length && list.length !== teams.length) {
      throw new Refusal("malformed", `${field}: give one for each of the ${teams.length} teams.`);
    }
  }
  return teams.map((team, index) => ({
    ...team,
    name: teamNames?.[index],
    ...(divisions && { division: divisions[index] }),
    ...(circuits && { circuit: circuits[index] }),
  }));
}

function found(founding: Founding): Founded {
  const { request, leagueId, commissioner, now, secrets } = founding;
  const [teams, pool] = [teamsOf(founding), poolOf(founding, request.draft?.pool ?? request.freeAgents ?? [])];
  const terms = { ...request, ...(request.asPlayed && termsAsPlayed(Number(request.clubs?.[0]), teams)) };
  const { events } = accepted(
    decide(null, { ...terms, type: "createLeague", at: now, competitionId: leagueId, commissioner, teams, pool }),
  );
  // As every later reader will have it, so that the views are those that a rebuild makes.
  const state = foldLeague(`league ${leagueId}`, events, null);
  return {
    teamIds: state.teams.map(({ teamId }) => teamId),
    written: events.map((event) => JSON.stringify([event])),
    listing: leagueListing(state),
    views: withClock(viewsOf({ state, secrets }, 1), { state, secrets }),
  };
}

/** A refusal is returned, since a thrown one would lose its code between threads. */
export function foundLeague(founding: Founding): Reply<Founded> {
  try {
    return { ok: true, ...found(founding) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, error: { code: error.code, message: error.message } };
  }
}
