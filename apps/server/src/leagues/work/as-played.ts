import { seasonLength, type LeagueTerms, type TeamTerms } from "@hotcorner/competition";
import { seasonAsPlayed } from "@hotcorner/retrosheet/history";
import { bySide } from "@hotcorner/rules";
import { accepted } from "../../errors/refusal";
import { history } from "../../history/worker-history";

/** What the real season settles for a league of one year's clubs. */
export function termsAsPlayed(
  year: number,
  teams: readonly TeamTerms[],
): Pick<LeagueTerms, "realSeason" | "gamesPerTeam"> {
  const clubs = teams.flatMap(({ club }) => club ?? []);
  const { games, stints } = accepted(seasonAsPlayed(history.games(year), clubs));
  const teamId = (place: number): string => `t${place + 1}`;
  const realSeason = {
    games: games.map(({ day, clubs, lineups }) => ({ day, ...bySide((side) => teamId(clubs[side])), lineups })),
    stints: Object.fromEntries(stints.map((each, place) => [teamId(place), each])),
  };
  return { realSeason, gamesPerTeam: seasonLength([(2 * games.length) / teams.length]) };
}
