// What docs/eras-and-parks.md measures, by playing the games.
import { dealGame } from "@hotcorner/cards";
import { exhibitionGame } from "@hotcorner/manager/exhibition";
import { playGame } from "@hotcorner/manager/play-game";
import type { BySide, Club, RulesChoice } from "@hotcorner/rules";

export function dealt(clubs: BySide<Club>, choice: RulesChoice = {}) {
  const outcome = dealGame(clubs, choice);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.deal;
}

/** The home club's wins and each side's runs, for each game. */
export function meet(clubs: BySide<Club>, choice: RulesChoice, games: number, seed: string) {
  const exhibition = { name: "fairness", seed, ...dealt(clubs, choice) };
  const total = { homeWins: 0, home: 0, visitor: 0 };
  for (let number = 1; number <= games; number++) {
    const { score } = playGame(exhibitionGame(exhibition, number)).state;
    total.homeWins += Number(score.home > score.visitor) / games;
    total.home += score.home / games;
    total.visitor += score.visitor / games;
  }
  return total;
}

/** The first club's share of the games, half of them in each club's park. */
export function winningShare(first: Club, second: Club, choice: RulesChoice, games: number, seed: string) {
  const atHome = meet({ home: first, visitor: second }, choice, games / 2, `${seed} home`);
  const away = meet({ home: second, visitor: first }, choice, games / 2, `${seed} away`);
  return (atHome.homeWins + 1 - away.homeWins) / 2;
}

interface Runs {
  readonly R: number;
  readonly RA: number;
}

/** Bill James's log5 of two Pythagorean records, with the exponent 2. */
export function log5(first: Runs, second: Runs) {
  const odds = (first.R / first.RA / (second.R / second.RA)) ** 2;
  return odds / (1 + odds);
}

/** Both clubs' runs in this park, as a multiple of their runs in a neutral one. */
export function parkEffect(clubs: BySide<Club>, park: string, games: number, seed: string) {
  const runsIn = (name: string) => {
    const { home, visitor } = meet(clubs, { park: name }, games, seed);
    return home + visitor;
  };
  return runsIn(park) / runsIn("neutral");
}
