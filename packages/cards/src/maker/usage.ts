import { ranked, type Batter, type Club, type Pitcher, type PlayerId } from "@hotcorner/rules";
import { clamp, pulled, ratio, roundTo, sum } from "../math/sums";
import { gamesAt, plateAppearances, type PlayerRecord } from "../statistics/records";
import type { WholeSeason } from "../statistics/traded";
import { usualOrders, usualRoster, usualRotation } from "./lineups";
import { gamesOf, type Hitter, type Squad } from "./pool";
import { EIGHT_POSITIONS } from "./roles";

/** A starter's turns at bat in a game, beyond the one that a substitute gets. */
const MORE_TURNS = 3.2;

/** A few men have no row in Appearances, so their starts are told from their turns at bat. */
function startsOf({ games, batting }: PlayerRecord): number {
  return games.GS || Math.max(0, plateAppearances(batting) - batting.G) / MORE_TURNS;
}

function dhGamesOf(player: PlayerRecord, dh: boolean): number {
  const afield = sum(EIGHT_POSITIONS, (position) => gamesAt(player, position));
  return player.games.GS > 0 || !dh ? player.games.DH : Math.max(0, startsOf(player) - afield);
}

/** A batter's share of his club's games as a starter. */
export function playingTimeIn(squad: Squad, dh: boolean): (player: PlayerRecord) => number {
  const games = gamesOf(squad);
  const startsKept = sum(squad.record.players, (player) => player.games.GS) > 8 * games;
  const turnsForSlot = sum(squad.hitters, ({ line }) => plateAppearances(line)) / 9;
  return (player) => {
    // With the designated hitter, a two-way player is in the batting order on the days that he pitches too.
    const starts = startsOf(player) - (dh ? 0 : (player.pitching?.GS ?? 0));
    return roundTo(clamp(startsKept ? starts / games : ratio(plateAppearances(player.batting), turnsForSlot), 0, 1), 3);
  };
}

/** Turns at bat or batters faced with his new club that earn a late arrival a place on its roster, and among its starters. */
const ARRIVED = { roster: 1, starters: 60 };

/** 1 or more for a man whom nobody would leave out: 12 home runs, 7 wins or 10 saves. */
function standing({ batting, pitching }: PlayerRecord): number {
  return Math.max(batting.HR / 12, (pitching?.W ?? 0) / 7, (pitching?.SV ?? 0) / 10);
}

function extraTurnsIn({ hitters }: Squad): (hitter: Hitter) => number {
  const regulars = hitters.filter(({ onlyPitches, player }) => !onlyPitches && player.games.GS > 0);
  // He is taken to have batted about once in each game that he did not start.
  const asStarter = ({ player, line }: Hitter): number => plateAppearances(line) - 0.8 * (line.G - player.games.GS);
  const usual = ratio(
    sum(regulars, asStarter),
    sum(regulars, ({ player }) => player.games.GS),
  );
  return (hitter) => {
    const { GS } = hitter.player.games;
    return GS > 0 ? clamp(pulled(asStarter(hitter), GS, usual, 10) - usual, -0.6, 0.6) : 0;
  };
}

/** The usual lineups, rotation and roster. A late arrival is judged by his whole season. */
export function usualTeam(
  squad: Squad,
  club: Pick<Club, "batters" | "pitchers" | "style" | "dh">,
  traded: ReadonlyMap<PlayerId, WholeSeason>,
): Pick<Club, "orders" | "rotation" | "roster"> {
  const hitters = new Map(squad.hitters.map((hitter) => [hitter.player.id, hitter]));
  const here = (id: PlayerId): PlayerRecord => (hitters.get(id) as Hitter).player;
  const judged = (id: PlayerId, least: number): PlayerRecord => {
    const [stint, whole] = [here(id), traded.get(id)?.player];
    const work = plateAppearances(stint.batting) + (stint.pitching?.BFP ?? 0);
    return whole?.stint === stint.stint && work >= least ? whole : stint;
  };
  const [playingTime, extraTurns] = [playingTimeIn(squad, club.dh), extraTurnsIn(squad)];
  const batters = club.batters.map((batter): Batter => {
    const record = judged(batter.id, ARRIVED.starters);
    if (record === here(batter.id)) return batter;
    // His games elsewhere count only at the positions that he played here.
    const fielding = EIGHT_POSITIONS.flatMap((position) => {
      const glove = batter.fielding[position];
      const share = ratio(gamesAt(here(batter.id), position), here(batter.id).batting.G);
      return glove ? [[position, { ...glove, games: share * record.batting.G }] as const] : [];
    });
    return { ...batter, fielding: Object.fromEntries(fielding), playingTime: playingTime(record) };
  });
  const orders = usualOrders(batters, ({ id }) => ({
    dhGames: dhGamesOf(here(id), club.dh),
    extraTurns: extraTurns(hitters.get(id) as Hitter),
  }));
  const rotation = usualRotation(club.pitchers, ({ id, starts, reliefGames }: Pitcher) =>
    starts > reliefGames ? (judged(id, ARRIVED.starters).pitching?.GS ?? starts) : starts,
  );
  const standouts = (recordOf: (id: PlayerId) => PlayerRecord): PlayerId[] =>
    ranked([...hitters.keys()], (id) => standing(recordOf(id))).filter((id) => standing(recordOf(id)) >= 1);
  const wanted = [...standouts(here), ...standouts((id) => judged(id, ARRIVED.roster))];
  return { orders, rotation, roster: usualRoster({ ...club, batters, orders, rotation }, wanted) };
}
