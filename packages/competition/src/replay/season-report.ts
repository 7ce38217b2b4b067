import type { RealTotals, Season } from "@hotcorner/cards";
import { SWITCHES, type Switch, type Switches } from "@hotcorner/rules";
import type { LeaderCategory } from "@hotcorner/scorebook/leaders";
import { inOrderOfStanding, winningShare } from "../games/standings";
import { switchesOf, type ReplaySetup } from "./league";
import { leadersOf, type Leader, type PlayerReport } from "./players";
import { ratesOf, rounded, type Rates } from "./rates";
import { correlation, pythagoreanShare } from "./real";
import { resultsOf, type Tally, type TeamResults } from "./tally";

/** Its results are added up over all the replays. */
export interface ClubReplay extends TeamResults {
  readonly id: string;
  readonly name: string;
  readonly league: string;
  readonly division: string | null;
  readonly real: { readonly wins: number; readonly losses: number; readonly pythagoreanShare: number };
}

export interface SeasonReport extends Rates {
  readonly year: number;
  readonly repeat: number;
  readonly seed: string;
  readonly leagues: readonly { readonly name: string; readonly games: number; readonly rules: readonly Switch[] }[];
  readonly clubs: readonly ClubReplay[];
  /** Of the clubs' winning shares with their real Pythagorean shares. */
  readonly correlation: number | null;
  readonly leaders: Readonly<Record<LeaderCategory, readonly Leader[]>>;
  readonly real: RealTotals;
  /** How closely the cards' expected wOBA follows the players' real wOBA. */
  readonly cardFit: Season["cardFit"];
}

export function switchesOn(switches: Switches): Switch[] {
  return SWITCHES.filter((name) => switches[name]);
}

export function seasonReport(
  season: Season,
  leagues: readonly ReplaySetup[],
  { repeat, seed }: Pick<SeasonReport, "repeat" | "seed">,
  tally: Tally,
  players: readonly PlayerReport[],
): SeasonReport {
  const clubs = season.clubs.map(({ club: { id, name, league }, division, real }): ClubReplay => {
    const really = { wins: real.W, losses: real.L, pythagoreanShare: rounded(pythagoreanShare(real.R, real.RA)) };
    return { id, name, league, division: division ?? null, ...resultsOf(tally, id), real: really };
  });
  const agreement = correlation(clubs.map((club) => [winningShare(club), club.real.pythagoreanShare]));
  return {
    year: season.year,
    repeat,
    seed,
    leagues: leagues.map((league) => ({
      name: league.name,
      games: league.games,
      rules: switchesOn(switchesOf(league)),
    })),
    ...ratesOf(tally),
    clubs: inOrderOfStanding(clubs),
    correlation: agreement === null ? null : rounded(agreement),
    leaders: leadersOf(players, Math.min(...leagues.map(({ games }) => games))),
    real: season.real,
    cardFit: season.cardFit,
  };
}
