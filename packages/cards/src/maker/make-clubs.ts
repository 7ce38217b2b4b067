import type { Batter, Club, Conditions, Pitcher, Player } from "@hotcorner/rules";
import { clamp, ratio, roundTo, sum } from "../math/sums";
import type { Scout } from "../scouting/scout";
import { isMajor, plateAppearances, type PlayerRecord } from "../statistics/records";
import { wholeSeasons } from "../statistics/traded";
import { meanAllowances } from "./allowances";
import { leaguePlay, makeConditions, type LeaguePlay } from "./conditions";
import { enduranceIn } from "./endurance";
import { Gloves, type Glove } from "./fielding";
import { armsOf, gamesOf, type Hitter, type Pool, type Squad } from "./pool";
import { solveCards, type Cards } from "./solve-cards";
import { hasAutoRunner, hasDh, styleOf } from "./style";
import { playingTimeIn, usualTeam } from "./usage";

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

function battersOf(squad: Squad, dh: boolean, cards: Cards, gloves: Gloves): Batter[] {
  const { gaps } = squad.leagueTotals;
  const playingTime = playingTimeIn(squad, dh);
  const batters = squad.hitters.filter(({ onlyPitches }) => !onlyPitches);
  const turns = sum(batters, ({ line }) => plateAppearances(line));
  return batters.map((hitter) => {
    const { player, line } = hitter;
    const guesses = { card: gaps.has("SO"), hitAndRun: gaps.has("SO"), sp: gaps.has("CS"), bats: !player.bats };
    return {
      ...playerOf(player, gloves.of(player), injuryRating(line.G / gamesOf(squad)), guesses),
      ...cards.battingOf(hitter),
      playingTime: playingTime(player),
      turnShare: roundTo(ratio(plateAppearances(line), turns), 4),
    };
  });
}

function pitchersOf(
  squad: Squad,
  enduranceOf: ReturnType<typeof enduranceIn>,
  cards: Cards,
  gloves: Gloves,
): Pitcher[] {
  const support = gloves.supportOf(squad);
  return squad.arms.map((arm) => {
    const { player, line } = arm;
    const guesses = {
      card: line.SO !== player.pitching?.SO || line.BB !== player.pitching.BB,
      era: line.ER !== player.pitching?.ER,
      throws: !player.throws,
    };
    return {
      ...playerOf(player, gloves.of(player), 3, guesses),
      ...cards.pitchingOf(arm),
      support,
      ...enduranceOf(line),
      batting: cards.battingOf(squad.hitters.find((hitter) => hitter.player === player) as Hitter),
    };
  });
}

/** Every club of a pool, with cards solved against each other. */
export function makeClubs(pool: Pool, scout: Scout): Club[] {
  const { year } = pool;
  const autoRunner = hasAutoRunner(year) && pool.squads.every(({ record }) => isMajor(record));
  const plays = new Map(pool.leagues.map((squads) => [squads, leaguePlay(squads, autoRunner)]));
  const playOf = (squads: readonly Squad[]): LeaguePlay => plays.get(squads) as LeaguePlay;
  const allowances = meanAllowances([...plays.values()].map((play) => play.allowances));
  const cards = solveCards(pool, scout, playOf, allowances);
  const gloves = new Gloves(pool, scout, allowances);
  const traded = wholeSeasons(pool.squads.map(({ record }) => record));

  return pool.leagues.flatMap((squads) => {
    const style = styleOf(squads);
    const enduranceOf = enduranceIn(armsOf(squads).map(({ line }) => line));
    const conditions = makeConditions(squads, playOf(squads), cards.battingOf);
    return squads.map((squad): Club => {
      const { id, name, league, retroId } = squad.record;
      const dh = hasDh(year, league);
      const [batters, pitchers] = [battersOf(squad, dh, cards, gloves), pitchersOf(squad, enduranceOf, cards, gloves)];
      const { roster, orders, rotation } = usualTeam(squad, { batters, pitchers, style, dh }, traded);
      return {
        ...{ id, year, name, league, ...(retroId && { retroId }), credit: CREDIT, dh, autoRunner },
        ...{ batters, pitchers, roster, orders, rotation, conditions: conditions.get(squad) as Conditions, style },
      };
    });
  });
}
