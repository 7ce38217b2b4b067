import type { Club, Fielding, Player } from "@hotcorner/rules";
import { SHIPPED_SEASON } from "../starters/starters";
import { DataError } from "../statistics/data-error";
import type { ClubLibrary } from "./library";
import { CREDIT } from "../maker/make-clubs";

// prettier-ignore
export const STARTER_IDS = [
  "1902-PIT", "1906-CHN", "1911-PHA", "1912-BOS", "1919-CHA", "1924-WS1", "1927-NYA", "1929-PHA", "1934-SLN", "1939-NYA",
  "1942-SLN", "1943-HG", "1948-CLE", "1954-NY1", "1955-BRO", "1957-ML1", "1960-PIT", "1961-NYA", "1963-LAN", "1967-SLN",
  "1968-DET", "1969-NYN", "1970-BAL", "1973-OAK", "1975-BOS", "1975-CIN", "1980-PHI", "1984-DET", "1985-KCA", "1986-NYN",
  "1989-OAK", "1993-TOR", "1995-ATL", "1998-NYA", "2001-SEA", "2004-BOS", "2012-SFN", "2016-CHN", "2019-HOU", "2024-LAN",
];

/** A rating of how much he played, in steps of five games. */
function usage(games: number): number {
  return games === 0 ? 0 : Math.max(2, 5 * Math.round(games / 5));
}

function withUsage<T extends Player>(player: T): T {
  const spots = Object.entries(player.fielding).map(([position, glove]): [string, Fielding] => [
    position,
    glove.games === undefined ? glove : { ...glove, games: usage(glove.games) },
  ]);
  return { ...player, fielding: Object.fromEntries(spots) };
}

/** What ships is ratings, never statistics, so even the counts of games are made into ratings. */
export function withoutStatistics(club: Club): Club {
  const pitchers = club.pitchers.map((pitcher) => ({
    ...withUsage(pitcher),
    starts: usage(pitcher.starts),
    reliefGames: usage(pitcher.reliefGames),
  }));
  return { ...club, batters: club.batters.map(withUsage), pitchers };
}

/** The text of clubs.json, from a library that has the seasons imported. One player has one line. */
export function printStarters(library: ClubLibrary): string {
  const print = (id: string): string => {
    const club = library.statistics(id) && library.club(id);
    if (!club) throw new DataError(`The starter club ${id} is not among the imported seasons.`);
    const { batters, pitchers, ...rest } = withoutStatistics(club);
    const lines = (players: readonly Player[]): string => players.map((player) => JSON.stringify(player)).join(",\n");
    return `${JSON.stringify(rest).slice(0, -1)},\n"batters":[\n${lines(batters)}],\n"pitchers":[\n${lines(pitchers)}]}`;
  };
  const season = library.season(SHIPPED_SEASON)?.clubs.map(({ club }) => club.id);
  if (!season) throw new DataError(`The shipped season, ${SHIPPED_SEASON}, is not among the imported seasons.`);
  const list = (ids: readonly string[]): string => `[\n${ids.map(print).join(",\n")}]`;
  return `{"format":1,"credit":${JSON.stringify(CREDIT)},"clubs":${list(STARTER_IDS)},\n"season":${list(season)}}\n`;
}
