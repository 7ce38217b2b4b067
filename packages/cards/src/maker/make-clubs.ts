import type { Batter, Club, Conditions, Pitcher, Player } from "@hotcorner/rules";
import { isMajor, plateAppearances, type PlayerRecord } from "../statistics/records";
import { leaguePlay, makeConditions, type LeaguePlay } from "./conditions";
import { enduranceIn } from "./endurance";
import { errorChecks } from "./error-checks";
import { makeGloves, type Glove } from "./fielding";
import { usualOrders, usualRoster, usualRotation } from "./lineups";
import { armsOf, gamesOf, type Hitter, type Pool, type Squad } from "./pool";
import { solveCards, type Cards } from "./solve-cards";
import { hasAutoRunner, hasDh, styleOf } from "./style";
import { clamp, pulled, ratio, roundTo, sum } from "../math/sums";

export const CREDIT =
  "Computed from the SABR Lahman Baseball Database (sabr.org/lahman-database), by Sean Lahman and SABR. CC BY-SA 3.0.";

/** The statistics do not say why a man missed games, so only a regular's absences count as injuries. */
function injuryRating(played: number): number {
  return played < 0.5 ? 3 : clamp(Math.ceil(12 * (1 - played)), 0, 8);
}

function playerOf(player: PlayerRecord, glove: Glove, inj: number, guesses: Record<string, boolean>): Player {
  const guessed = Object.keys(guesses).filter((rating) => guesses[rating]);
  const estimated = [...guessed, ...glove.estimated];
  return {
    id: player.id,
    name: player.name,
    ...(player.retroId && { retroId: player.retroId }),
    throws: player.throws ?? "R",
    fielding: glove.fielding,
    inj,
    ...(estimated.length > 0 && { estimated }),
  };
}

function battersOf(squad: Squad, dh: boolean, cards: Cards, gloveOf: (player: PlayerRecord) => Glove): Batter[] {
  const games = gamesOf(squad);
  const { gaps } = squad.leagueTotals;
  const startsKept = sum(squad.record.players, (player) => player.games.GS) > 8 * games;
  const turnsForSlot = sum(squad.hitters, ({ line }) => plateAppearances(line)) / 9;
  const batters = squad.hitters.filter(({ onlyPitches }) => !onlyPitches);
  const turns = sum(batters, ({ line }) => plateAppearances(line));
  return batters.map((hitter) => {
    const { player, line } = hitter;
    // With the designated hitter, a two-way player is in the batting order on the days that he pitches too.
    const starts = player.games.GS - (dh ? 0 : (player.pitching?.GS ?? 0));
    const guesses = { card: gaps.has("SO"), hitAndRun: gaps.has("SO"), sp: gaps.has("CS"), bats: !player.bats };
    return {
      ...playerOf(player, gloveOf(player), injuryRating(line.G / games), guesses),
      ...cards.battingOf(hitter),
      playingTime: roundTo(clamp(startsKept ? starts / games : ratio(plateAppearances(line), turnsForSlot), 0, 1), 3),
      turnShare: roundTo(ratio(plateAppearances(line), turns), 4),
    };
  });
}

function ordersOf({ hitters }: Squad, batters: readonly Batter[]): Club["orders"] {
  const regulars = hitters.filter(({ onlyPitches, player }) => !onlyPitches && player.games.GS > 0);
  // He is taken to have batted about once in each game that he did not start.
  const asStarter = ({ player, line }: Hitter): number => plateAppearances(line) - 0.8 * (line.G - player.games.GS);
  const usual = ratio(
    sum(regulars, asStarter),
    sum(regulars, ({ player }) => player.games.GS),
  );
  return usualOrders(batters, ({ id }) => {
    const hitter = hitters.find(({ player }) => player.id === id) as Hitter;
    const { DH, GS } = hitter.player.games;
    return { dhGames: DH, extraTurns: GS > 0 ? clamp(pulled(asStarter(hitter), GS, usual, 10) - usual, -0.6, 0.6) : 0 };
  });
}

/** Every club of a pool, with cards solved against each other. */
export function makeClubs(pool: Pool): Club[] {
  const autoRunner = hasAutoRunner(pool.year) && pool.squads.every(({ record }) => isMajor(record));
  const plays = new Map(pool.leagues.map((squads) => [squads, leaguePlay(squads, autoRunner)]));
  const playOf = (squads: readonly Squad[]): LeaguePlay => plays.get(squads) as LeaguePlay;
  const cards = solveCards(pool, (squads) => playOf(squads).crowded);
  const gloveOf = makeGloves(pool, errorChecks(pool));

  return pool.leagues.flatMap((squads) => {
    const style = styleOf(squads);
    const enduranceOf = enduranceIn(armsOf(squads).map(({ line }) => line));
    const conditions = makeConditions(squads, playOf(squads), cards.battingOf);
    return squads.map((squad): Club => {
      const { id, name, league, retroId } = squad.record;
      const dh = hasDh(pool.year, league);
      const batters = battersOf(squad, dh, cards, gloveOf);
      const pitchers = squad.arms.map((arm): Pitcher => {
        const { player, line } = arm;
        const card = line.SO !== player.pitching?.SO || line.BB !== player.pitching.BB;
        return {
          ...playerOf(player, gloveOf(player), 3, {
            card,
            era: line.ER !== player.pitching?.ER,
            throws: !player.throws,
          }),
          ...cards.pitchingOf(arm),
          ...enduranceOf(line),
          batting: cards.battingOf(squad.hitters.find((hitter) => hitter.player === player) as Hitter),
        };
      });
      const orders = ordersOf(squad, batters);
      const rotation = usualRotation(pitchers);
      const roster = usualRoster({ batters, pitchers, orders, rotation, style });
      const heading = {
        id,
        year: pool.year,
        name,
        league,
        ...(retroId && { retroId }),
        credit: CREDIT,
        dh,
        autoRunner,
      };
      return {
        ...heading,
        batters,
        pitchers,
        roster,
        orders,
        rotation,
        conditions: conditions.get(squad) as Conditions,
        style,
      };
    });
  });
}
