import type { Club } from "@hotcorner/rules";
import type { Scout } from "../scouting/scout";
import type { PoolName, SeasonRecord } from "../statistics/records";
import { wholeSeasons } from "../statistics/traded";
import { makeClubs } from "./make-clubs";
import { fieldedClubs, poolOf } from "./pool";

/**
 * Cards for traded players' whole seasons, each in the club that he played most for. They come from solving the pool
 * again with his whole line in that club, so the season's own cards are not disturbed. The clubs hold nobody else.
 */
export function makeCombinedCards(season: SeasonRecord, pool: PoolName, scout: Scout): Club[] {
  const fielded = fieldedClubs(season, pool);
  const traded = wholeSeasons(fielded);
  const wholeIn = (clubId: string, id: string): boolean => traded.get(id)?.clubs[0]?.id === clubId;
  const clubs = fielded.map((club) => ({
    ...club,
    players: club.players.map((player) =>
      wholeIn(club.id, player.id) ? (traded.get(player.id)?.player ?? player) : player,
    ),
  }));
  return makeClubs(poolOf({ year: season.year, clubs }, pool), scout).map((club) => ({
    ...club,
    batters: club.batters.filter(({ id }) => wholeIn(club.id, id)),
    pitchers: club.pitchers.filter(({ id }) => wholeIn(club.id, id)),
  }));
}
