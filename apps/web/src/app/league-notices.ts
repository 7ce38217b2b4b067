import type { LeagueTurn, MyFeed, MyLeague } from "@hotcorner/protocol";

export interface LeagueNotice {
  readonly league: MyLeague;
  readonly turn: LeagueTurn;
}

/**
 * What his leagues wait for: each turn that is news, or that was showing and still holds. His pick, which holds up
 * everyone else, is news even when he arrives to it. A game to open is left to the league's own page.
 */
export function nextLeagueNotices(
  showing: readonly LeagueNotice[],
  before: MyFeed | null,
  after: MyFeed,
): LeagueNotice[] {
  return after.leagues.flatMap((league) => {
    const earlier = before?.leagues.find(({ leagueId }) => leagueId === league.leagueId);
    const isNews = (turn: LeagueTurn): boolean => (earlier ? !earlier.turns.includes(turn) : turn === "pick");
    const isShowing = (turn: LeagueTurn): boolean =>
      showing.some((notice) => notice.league.leagueId === league.leagueId && notice.turn === turn);
    return league.turns.flatMap((turn) =>
      turn !== "game" && (isNews(turn) || isShowing(turn)) ? { league, turn } : [],
    );
  });
}
