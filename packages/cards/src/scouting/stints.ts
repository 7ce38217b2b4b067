import { FIELD_POSITIONS, type FieldPosition } from "@hotcorner/rules";
import { ratio, sum } from "../math/sums";
import {
  FIELDING_COUNTS,
  gamesAt,
  noCounts,
  plateAppearances,
  type ClubRecord,
  type FieldingCounts,
  type PlayerRecord,
} from "../statistics/records";

/** The outfield's counts are taken as one position's, as most seasons recorded them. */
export const POSTS = ["P", "C", "1B", "2B", "3B", "SS", "OF"] as const;
export type Post = (typeof POSTS)[number];

export function postOf(position: FieldPosition): Post {
  return position === "LF" || position === "CF" || position === "RF" ? "OF" : position;
}

/** One player's time at one post for one club. */
export interface Stint {
  readonly player: PlayerRecord;
  readonly line: FieldingCounts;
  /** Outs that his club got while he was there. */
  readonly outs: number;
  /** Whether his club's fielding at that post is on record. */
  readonly recorded: boolean;
}

const TURNS_IN_A_GAME = 4.2;

/** How much of each game he played, judged by his turns at bat. Half a turn is allowed for a late substitute. */
function shareOfGame({ batting }: PlayerRecord): number {
  return Math.min(1, (ratio(plateAppearances(batting), batting.G, TURNS_IN_A_GAME) + 0.5) / TURNS_IN_A_GAME);
}

export function stintsAt(club: ClubRecord, post: Post): Stint[] {
  const positions = FIELD_POSITIONS.filter((position) => postOf(position) === post);
  const games = (player: PlayerRecord): number => sum(positions, (position) => gamesAt(player, position));
  const lineOf = (player: PlayerRecord): FieldingCounts => player.fielding[post] ?? noCounts(FIELDING_COUNTS);
  const pitched = (player: PlayerRecord): number => player.pitching?.IPouts ?? 0;
  const players = club.players.filter((player) => games(player) > 0 || (post === "P" && player.pitching));
  const clubOuts = positions.length * sum(club.players, pitched);
  const timed = sum(players, (player) => lineOf(player).InnOuts) > 0.9 * clubOuts;
  const time = (player: PlayerRecord): number => {
    if (post === "P") return pitched(player);
    return timed ? lineOf(player).InnOuts : games(player) * shareOfGame(player);
  };
  const whole = sum(players, time);
  const recorded = players.some((player) => lineOf(player).PO + lineOf(player).A > 0);
  return players.map((player) => ({
    player,
    line: lineOf(player),
    outs: ratio(time(player), whole) * clubOuts,
    recorded,
  }));
}
