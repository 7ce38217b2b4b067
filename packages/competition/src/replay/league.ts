import { dealGame, type Season } from "@hotcorner/cards";
import { seededRandom } from "@hotcorner/manager";
import { playGame, type Manager } from "@hotcorner/manager/play-game";
import {
  chooseSwitches,
  type BySide,
  type Club,
  type PlayedGame,
  type Refusal,
  type RulesChoice,
  type Switches,
} from "@hotcorner/rules";
import { reportOf, type GameReport } from "../games/report";
import { Clubhouse } from "./clubhouse";
import { balancedSchedule, seasonLength } from "./schedule";

export interface ReplaySetup {
  readonly name: string;
  /** As printed. */
  readonly clubs: readonly Club[];
  /** For each club. */
  readonly games: number;
  readonly rules: RulesChoice;
}

export interface LeagueGame extends PlayedGame {
  /** The clubs' ids. */
  readonly teams: BySide<string>;
  readonly report: GameReport;
}

function accepted<Outcome extends { readonly ok: true }>(outcome: Outcome | Refusal): Outcome {
  if (!outcome.ok) throw new RangeError(outcome.error.message);
  return outcome;
}

/** A real season's leagues, each with the schedule's real length. */
export function leaguesOf({ clubs }: Season, rules: RulesChoice): ReplaySetup[] {
  return [...new Set(clubs.map(({ club }) => club.league))].sort().map((name) => {
    const members = clubs.filter(({ club }) => club.league === name);
    const games = seasonLength(members.map(({ real }) => real.W + real.L));
    return { name, clubs: members.map(({ club }) => club), games, rules };
  });
}

/** A league plays all its games under the same switches: those of its first club's park. */
export function switchesOf({ rules, clubs }: ReplaySetup): Switches {
  return accepted(chooseSwitches(rules, clubs[0] as Club)).switches;
}

/** One replay of a league's season. Its games are played in order, since each leaves the bullpens for the next. */
export function* replayLeague(league: ReplaySetup, seed: string, managers?: BySide<Manager>): Generator<LeagueGame> {
  const { name, clubs, games } = league;
  const rules = { ...league.rules, switches: switchesOf(league) };
  const random = seededRandom(`${seed}:${name}`);
  const clubhouses = clubs.map((club) => new Clubhouse(club, rules.switches.dh, random));
  for (const [number, pairing] of balancedSchedule(clubs.length, games, random).entries()) {
    const [visitor, home] = [clubhouses[pairing.visitor], clubhouses[pairing.home]] as [Clubhouse, Clubhouse];
    const [away, host] = [visitor.today(), home.today()];
    const game = playGame({
      gameId: `${name}-${number + 1}`,
      secret: `${seed}:${name}:${number + 1}`,
      ...accepted(dealGame({ visitor: visitor.club, home: home.club }, rules)).deal,
      status: { visitor: away.status, home: host.status },
      lineups: { visitor: away.lineup, home: host.lineup },
      managers,
    });
    const report = reportOf(game.log);
    visitor.played(report.visitor);
    home.played(report.home);
    yield { ...game, teams: { visitor: visitor.club.id, home: home.club.id }, report };
  }
}
