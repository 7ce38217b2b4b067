// How often the default standing orders stop each manager, and what they cost him. See docs/computer-manager.md.
import { dealGame, starterClubs } from "@hotcorner/cards";
import { computerAnswer, whyItMatters } from "@hotcorner/manager";
import { appraiseRivals } from "@hotcorner/manager/appraise";
import { exhibitionGame } from "@hotcorner/manager/exhibition";
import { playGame, type Manager } from "@hotcorner/manager/play-game";
import { fieldingSide, promptKind, SIDES } from "@hotcorner/rules";

const GAMES = Number(process.argv.find((word) => word.startsWith("--games="))?.slice(8) ?? 100);

for (const [visitor, home] of [
  ["1927-NYA", "1975-CIN"],
  ["2016-CHN", "2019-HOU"],
]) {
  const clubs = { visitor: starterClubs().get(visitor!)!, home: starterClubs().get(home!)! };
  const dealt = dealGame(clubs, {});
  if (!dealt.ok) throw new Error(dealt.error.message);
  const blank = () => ({ batting: 0, fielding: 0, spared: 0, moves: 0, cost: 0, worst: 0 });
  const counts = { visitor: blank(), home: blank() };
  const manager: Manager = (state, side) => {
    const answer = computerAnswer(state, side);
    const count = counts[side];
    if (promptKind(state, side) !== "defense" || whyItMatters(state, side) !== null) {
      count[side === fieldingSide(state) ? "fielding" : "batting"]++;
      return answer;
    }
    const cost = Math.max(...appraiseRivals(state, side).map(({ change }) => change));
    count.spared++;
    count.cost += cost;
    count.worst = Math.max(count.worst, cost);
    if (answer.type !== "defend" || Object.keys(answer).length > 1) count.moves++;
    return answer;
  };
  for (let game = 1; game <= GAMES; game++) {
    const engagement = exhibitionGame({ name: "pace", seed: "pace", ...dealt.deal }, game);
    playGame({ ...engagement, managers: { visitor: manager, home: manager } });
  }
  console.log(`\nPrompts per game under the default standing orders: ${visitor} at ${home}, ${GAMES} games`);
  for (const side of SIDES) {
    const { batting, fielding, spared, moves, cost, worst } = counts[side];
    const each = (count: number, digits = 1) => (count / GAMES).toFixed(digits);
    console.log(
      `${side}: ${each(batting)} at bat and ${each(fielding)} in the field; ${each(spared)} answered for him.`,
      `The computer would have acted on ${each(moves, 2)} of those. The best declarations there were worth`,
      `${each(100 * cost, 2)} points of win expectancy a game, and at most ${(100 * worst).toFixed(2)} on one play.`,
    );
  }
}
