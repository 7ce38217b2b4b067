import { cardIdOf, mixedClub, type MixedClubResult } from "@hotcorner/cards";
import { DRAFTED_PREFIX, ranked, ROSTER_LIMIT, type Club, type LineupSpot, type PlayerId } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import { FULL_SEASON, isStarter, type CardId, type LeagueCard } from "./cards";
import { cardsOf, type League, type LeagueTeam } from "./state";

/** A player has one id throughout a league, his card's, whichever team he is on. */
export function withCardIds(club: Club): Club {
  const idOf = (id: PlayerId): CardId => cardIdOf(club.id, id);
  const renamed = <Player extends { id: PlayerId }>(player: Player): Player => ({ ...player, id: idOf(player.id) });
  const spots = (order: readonly LineupSpot[]): LineupSpot[] =>
    order.map((spot) => ({ ...spot, player: idOf(spot.player) }));
  return {
    ...club,
    batters: club.batters.map(renamed),
    pitchers: club.pitchers.map(renamed),
    roster: club.roster.map(idOf),
    rotation: club.rotation.map(idOf),
    orders: { withDh: spots(club.orders.withDh), withoutDh: spots(club.orders.withoutDh) },
  };
}

/** The usual lineup goes by games played, so a short season's are counted as if it had been a full one. */
function overFullSeason(card: LeagueCard): LeagueCard {
  const { batter, pitcher, clubGames } = card;
  const scaled = (count: number): number => (count * FULL_SEASON) / clubGames;
  const fielding = Object.entries(batter?.fielding ?? {}).map(([at, glove]) => [
    at,
    { ...glove, games: scaled(glove.games ?? 1) },
  ]);
  return {
    ...card,
    batter: batter && { ...batter, fielding: Object.fromEntries(fielding) },
    pitcher: pitcher && { ...pitcher, starts: scaled(pitcher.starts), reliefGames: scaled(pitcher.reliefGames) },
  };
}

/** The club that a team would field with this roster. A real club stays itself, with new players and lineups. */
export function clubWith(league: League, team: LeagueTeam, roster: readonly CardId[]): MixedClubResult {
  const { origin, teamId, name } = team;
  const cards = cardsOf(league, roster);
  const made = mixedClub(cards.map(overFullSeason), { id: DRAFTED_PREFIX + teamId, name });
  if (!made.ok) return made;
  const printed = <Player extends { id: PlayerId }>(
    players: readonly Player[],
    own: readonly Player[] = [],
  ): Player[] => players.map((player) => own.find(({ id }) => id === player.id) ?? player);
  const players = {
    batters: printed(
      cards.flatMap(({ batter }) => batter ?? []),
      origin?.batters,
    ),
    pitchers: printed(
      cards.flatMap(({ pitcher }) => pitcher ?? []),
      origin?.pitchers,
    ),
  };
  const { orders, rotation } = made.club;
  if (origin) return { ok: true, club: { ...origin, ...players, orders, rotation, roster: made.club.roster } };
  // A drafted team may have more starters than turns for them, and then the best have the turns.
  const starters = cards.filter(({ cardId, pitcher }) => rotation.includes(cardId) || (pitcher && isStarter(pitcher)));
  const best = ranked(starters, ({ value }) => value)
    .map(({ cardId }) => cardId)
    .slice(0, rotation.length);
  const dressed = [...new Set([...orders.withDh.map(({ player }) => player), ...best, ...made.club.roster])].slice(
    0,
    ROSTER_LIMIT,
  );
  const retroId = `T${teamId.slice(1).padStart(2, "0")}`;
  return { ok: true, club: { ...made.club, ...players, rotation: best, roster: dressed, retroId } };
}

/** Rosters are never changed in place, and dealing and the computer keep what they work out for each club object. */
const clubs = new WeakMap<readonly CardId[], { readonly name: string; readonly club: Club }>();

/** The club that a team fields now, as printed. A drafted team has none until the draft is over. */
export function clubOf(league: League, teamId: TeamId): Club {
  const team = teamOf(league, teamId);
  if (team.origin && team.rosterSeq === 0) return team.origin;
  const known = clubs.get(team.roster);
  if (known?.name === team.name) return known.club;
  const made = clubWith(league, team, team.roster);
  if (!made.ok) throw new RangeError(`${team.name} cannot take the field: ${made.faults.join("; ")}.`);
  clubs.set(team.roster, { name: team.name, club: made.club });
  return made.club;
}
