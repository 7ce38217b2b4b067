import { isDeepStrictEqual } from "node:util";
import { playGame, wholeLog } from "@hotcorner/manager/play-game";
import type { TakeOverChoice } from "@hotcorner/retrosheet/history";
import { gamesIn } from "@hotcorner/retrosheet/testing/invented-history";
import {
  batterUp,
  battingSide,
  fieldingSide,
  fold,
  opponent,
  playedEvents,
  playerOf,
  SIDES,
  type GameEvent,
  type GameSetup,
  type Side,
} from "@hotcorner/rules";
import { boxScore, playByPlay } from "@hotcorner/scorebook";
import { scoresheet } from "@hotcorner/scorebook/scoresheet";
import { readLog } from "@hotcorner/scorebook/reading/read-log";
import { verifyLog } from "@hotcorner/scorebook/verify/verify";
import type { RealGame, RealPlay } from "../../packages/retrosheet/src/reading/real-game";
import { sideInLog } from "../../packages/retrosheet/src/replay/real-table";
import { recordsOf } from "../../packages/retrosheet/src/testing/records";

function failed(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((name) => !checks[name]);
}

/** Every view opens, and the box score balances. */
function scoringChecks(log: readonly GameEvent[]): Record<string, boolean> {
  const box = boxScore(log);
  const total = <Line>(lines: readonly Line[], count: keyof Line): number =>
    lines.reduce((sum, line) => sum + (Number(line[count]) || 0), 0);
  const placed = playedEvents(log).flatMap((event) =>
    event.type === "HalfInningStarted" && event.placed ? event.half : [],
  );
  const balances = (side: Side): boolean => {
    const [{ R, LOB, batting }, { pitching }] = [box[side], box[opponent(side)]];
    const cameUp = total(batting, "PA") + placed.filter((half) => (half === "top") === (side === "visitor")).length;
    return total(batting, "R") === R && total(pitching, "R") === R && cameUp === R + total(pitching, "outs") + LOB;
  };
  const sheets = scoresheet(log);
  return {
    "the box score": SIDES.every(balances),
    "the scoresheet": SIDES.every((side) => total(sheets[side].columns, "runs") === box[side].R),
    "the calls": playByPlay(log).every(({ text }) => !/undefined|null|NaN| {2}/.test(text)),
  };
}

export function faultsOfReplay(game: RealGame, log: readonly GameEvent[]): string[] {
  const { score, fixture } = fold(log);
  const box = boxScore(log);
  const earned = SIDES.flatMap((side) =>
    box[side].pitching.map(
      ({ id, ER }) => ER === (game.earnedRuns.get(playerOf(fixture.clubs[side], id).retroId ?? "") ?? ER),
    ),
  );
  return failed({
    "reading the log": readLog(log.map((event) => JSON.stringify(event)).join("\n")).ok,
    "the score": SIDES.every((side) => score[sideInLog(game, side)] === game.score[side]),
    "earned runs": earned.every(Boolean),
    ...scoringChecks(log),
  });
}

/** Plays it out with the computer in both dugouts. */
export function faultsOfTakeOver(
  game: RealGame,
  matchup: Omit<GameSetup, "gameId" | "commitment">,
  { play: n, beforeChanges }: TakeOverChoice,
): string[] {
  const secret = `${game.id} ${n}`;
  const log = wholeLog(playGame({ ...matchup, gameId: "taken-over", secret }), secret);
  const [start, end, real] = [fold(log.slice(0, 1)), fold(log), game.plays[n - 1] as RealPlay];
  const [batting, fielding] = [battingSide(start), fieldingSide(start)];
  const named = (side: Side, id: string | null): string | undefined =>
    playerOf(start.fixture.clubs[side], id ?? "").retroId;
  const men = (): unknown => ({
    batter: named(batting, batterUp(start)),
    pitcher: named(fielding, start.teams[fielding].pitcher),
    bases: start.bases.map(
      (runner) => runner && { player: named(batting, runner.player), pitcher: named(fielding, runner.pitcher) },
    ),
  });
  const [readBack] = gamesIn(recordsOf({ log }).join("\n"));
  return failed({
    "the situation":
      start.inning === real.inning &&
      start.half === real.half &&
      start.outs === real.outs &&
      SIDES.every((side) => start.score[sideInLog(game, side)] === real.score[side]),
    "the men":
      beforeChanges === true ||
      isDeepStrictEqual(men(), { batter: real.batter, pitcher: real.pitcher, bases: real.bases }),
    verifying: verifyLog(JSON.parse(JSON.stringify(log)) as GameEvent[]).status === "verified",
    "the export": isDeepStrictEqual(readBack?.score, end.score),
    ...scoringChecks(log),
  });
}
