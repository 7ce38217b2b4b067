import { ranked } from "@hotcorner/rules";
import {
  BATTING_COUNTS,
  FIELDING_COUNTS,
  FIELDING_SPOTS,
  GAME_COUNTS,
  PITCHING_COUNTS,
  plateAppearances,
  totalCounts,
  type ClubRecord,
  type PlayerRecord,
} from "./records";

/** The whole season of a man who played for several clubs. */
export interface WholeSeason {
  readonly player: PlayerRecord;
  /** The club that he played most for comes first. */
  readonly clubs: readonly ClubRecord[];
}

function added(stints: readonly PlayerRecord[]): PlayerRecord {
  const pitching = stints.flatMap((stint) => stint.pitching ?? []);
  const fielding = FIELDING_SPOTS.flatMap((spot) => {
    const lines = stints.flatMap((stint) => stint.fielding[spot] ?? []);
    return lines.length > 0 ? [[spot, totalCounts(FIELDING_COUNTS, lines)] as const] : [];
  });
  return {
    ...(stints[0] as PlayerRecord),
    stint: Math.max(...stints.map(({ stint }) => stint)),
    batting: totalCounts(
      BATTING_COUNTS,
      stints.map(({ batting }) => batting),
    ),
    ...(pitching.length > 0 && { pitching: totalCounts(PITCHING_COUNTS, pitching) }),
    fielding: Object.fromEntries(fielding),
    games: totalCounts(
      GAME_COUNTS,
      stints.map(({ games }) => games),
    ),
  };
}

/** By player id, everyone who played for more than one of these clubs. */
export function wholeSeasons(clubs: readonly ClubRecord[]): Map<string, WholeSeason> {
  const stints = new Map<string, { club: ClubRecord; player: PlayerRecord }[]>();
  for (const club of clubs) {
    for (const player of club.players) stints.set(player.id, [...(stints.get(player.id) ?? []), { club, player }]);
  }
  const traded = [...stints].filter(([, his]) => his.length > 1);
  return new Map(
    traded.map(([id, his]) => {
      const byUse = ranked(his, ({ player }) => plateAppearances(player.batting) + (player.pitching?.IPouts ?? 0));
      return [id, { player: added(byUse.map(({ player }) => player)), clubs: byUse.map(({ club }) => club) }];
    }),
  );
}
