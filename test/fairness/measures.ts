// What docs/eras-and-parks.md measures.
import { dealGame } from "@hotcorner/cards";
import { exhibitionGame } from "@hotcorner/manager/exhibition";
import { playGame } from "@hotcorner/manager/play-game";
import { averageClub, resolvePlay } from "@hotcorner/rules";
import type { BySide, Cht, Club, FieldPosition, Player, RulesChoice } from "@hotcorner/rules";
import { aftermathOf, SIDE_RETIRED } from "@hotcorner/rules/odds/base-out";
import { everyDraw } from "@hotcorner/rules/odds/every-draw";
import { ordinaryFinish, ordinaryInning } from "@hotcorner/rules/odds/ordinary-inning";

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

/** Bill James's log5 of two Pythagorean records. */
export function log5(first: Runs, second: Runs, exponent: number) {
  const odds = (first.R / first.RA / (second.R / second.RA)) ** exponent;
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

/** The exact runs of a half-inning in which the club's leadoff man takes every turn against its first starter. */
function inningRuns(club: Club) {
  const inning = ordinaryInning(club, ["range"]);
  const rows = Array.from({ length: SIDE_RETIRED }, (_, from) => {
    const [state, next] = [inning(from), new Array<number>(SIDE_RETIRED + 1).fill(0)];
    let runs = 0;
    everyDraw(
      (deck) => aftermathOf(from, ordinaryFinish(state, resolvePlay(state, {}, "swing", deck), deck)),
      (after, chance) => {
        next[after.baseOut]! += chance;
        runs += chance * after.runs;
      },
    );
    return { next, runs };
  });
  const worth = new Array<number>(SIDE_RETIRED + 1).fill(0);
  for (let round = 0; round < 60; round++) {
    rows.forEach(({ next, runs }, from) => (worth[from] = next.reduce((sum, p, to) => sum + p * worth[to]!, runs)));
  }
  return worth[0]!;
}

/** The runs that range 5 at one position costs against range 1, over 162 games between average clubs of a season. */
export function rangeGap(position: FieldPosition, season: number) {
  const average = averageClub();
  const club = dealt({ visitor: average, home: average }, { season }).clubs.home;
  const runs = (range: number, cht: Cht) => {
    const ranged = <T extends Player>(player: T) => {
      const glove = player.fielding[position];
      return glove ? { ...player, fielding: { [position]: { ...glove, range } } } : player;
    };
    const batters = club.batters.map((batter) => ({ ...ranged(batter), cht }));
    return inningRuns({ ...club, batters, pitchers: club.pitchers.map(ranged) });
  };
  const gap = (cht: Cht) => runs(5, cht) - runs(1, cht);
  return 162 * 9 * (0.6 * gap("RN") + 0.4 * gap("LN"));
}
