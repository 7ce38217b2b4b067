import { cardIdOf, mixedClub, type MixedClubResult } from "@hotcorner/cards";
import type { Club, LineupSpot, PlayerId } from "@hotcorner/rules";
import { teamOf, type TeamId } from "../games/state";
import type { CardId } from "./cards";
import { cardOf, type League, type LeagueTeam } from "./state";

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

/** The club that a team would field with this roster. A real club stays itself, with new players and lineups. */
export function clubWith(league: League, team: LeagueTeam, roster: readonly CardId[]): MixedClubResult {
  const { origin, teamId, name } = team;
  const made = mixedClub(
    roster.map((cardId) => cardOf(league, cardId)),
    { id: `team-${teamId}`, name },
  );
  if (!made.ok) return made;
  if (!origin) return { ok: true, club: { ...made.club, retroId: `T${teamId.slice(1).padStart(2, "0")}` } };
  const { batters, pitchers, orders, rotation } = made.club;
  const own = <Player extends { id: PlayerId }>(players: readonly Player[], originals: readonly Player[]): Player[] =>
    players.map((player) => originals.find(({ id }) => id === player.id) ?? player);
  const players = { batters: own(batters, origin.batters), pitchers: own(pitchers, origin.pitchers) };
  return { ok: true, club: { ...origin, ...players, orders, rotation, roster: made.club.roster } };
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
