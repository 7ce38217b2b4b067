import { isComputers, teamOf, type DueGame, type LeagueGame, type TeamId } from "@hotcorner/competition";
import { bySide, SIDES } from "@hotcorner/rules";
import { z } from "zod";
import { newGame } from "../games/opening";
import type { SeatTerms } from "../games/seating";
import { carriedSeats } from "../managers/seats";
import type { StoredSeat } from "../store/stream-records";
import type { LeagueEdit } from "./league-edit";
import type { LeagueSnapshot } from "./stored/secrets";
import { matchupOf } from "./work/matchup";

/** For an open game whose teams have new holders or instructions. `standIn` is a team that its opponent plays alone. */
export const UPDATE_SEATS = {
  name: "updateSeats",
  body: z.object({ leagueId: z.string(), standIn: z.string().nullable() }),
};

function isOpen(game: LeagueGame): game is LeagueGame & { readonly gameId: string } {
  return game.gameId !== null && game.result === null;
}

/** How the league now has a team's seat in a game. */
export function seatTerms(league: LeagueSnapshot, seats: readonly StoredSeat[], teamId: TeamId): SeatTerms {
  const team = teamOf(league.state, teamId);
  return {
    name: isComputers(team) ? null : (team.manager?.name ?? null),
    holder: seats.find(({ seat }) => seat === teamId)?.holder?.tokenHash ?? null,
  };
}

/** The game is made in the transaction that records it as opened, so two servers cannot both make it. */
export function openGame(edit: LeagueEdit, due: DueGame, gameId: string, computer: readonly TeamId[]): void {
  const { secrets, services } = edit;
  const { matchup, plans } = matchupOf(edit, due);
  const playing = edit.seats.filter(({ seat }) => [due.visitor, due.home].includes(seat) && !computer.includes(seat));
  const terms = bySide((side) => seatTerms(edit, edit.seats, due[side]));
  const { stream } = newGame(services, {
    gameId,
    matchup,
    options: { ...secrets.options, opponent: computer.length > 0 ? "computer" : "friend" },
    chosen: { season: due.rules.season, park: due.rules.park },
    seats: carriedSeats(playing, (teamId) => (teamId === due.home ? "home" : "visitor")),
    managers: bySide((side) => (computer.includes(due[side]) ? "computer" : terms[side])),
    plans,
  });
  edit.creates.push(stream);
}

/** Who may join a team's open game changes with this write. Those who are at it are dealt with just after. */
export function updateOpenGames(edit: LeagueEdit, teamId: TeamId, standIn: boolean = false): void {
  for (const game of edit.state.games.filter(isOpen)) {
    const side = SIDES.find((each) => game[each] === teamId);
    if (!side) continue;
    edit.seatChanges.push({ ...edit.seat(teamId), streamId: game.gameId, seat: side, inviteHash: null });
    const body = { leagueId: edit.id, standIn: standIn ? teamId : null };
    edit.outbox.push(edit.services.outbox.message(UPDATE_SEATS, game.gameId, body));
  }
}
