import { fieldingSide, type Ending, type GameEvent, type Side } from "@hotcorner/rules";
import { battingLines } from "./batting";
import { outsTogether } from "./credits";
import { awardDecisions } from "./decisions";
import { fieldingLines } from "./fielding";
import { lineScore, type Line } from "./line-score";
import type { BattingLine, FieldingLine, PitchingLine } from "./lines";
import { appearances } from "./pitching";
import { scoreGame, type ScoredGame } from "./scored-game";

/** R, H and LOB are the club's at bat; E, ER, DP and TP are its own in the field. */
export interface ClubBox extends Line {
  readonly id: string;
  /** The club's earned runs allowed, which can be fewer than its pitchers' added up. */
  readonly ER: number;
  readonly DP: number;
  readonly TP: number;
  readonly batting: readonly BattingLine[];
  readonly pitching: readonly PitchingLine[];
  readonly fielding: readonly FieldingLine[];
}

export interface BoxScore {
  readonly gameId: string;
  readonly final: boolean;
  /** Null until the game is over. */
  readonly ending: Ending | null;
  readonly winner: Side | null;
  readonly innings: number;
  readonly visitor: ClubBox;
  readonly home: ClubBox;
}

export function boxOf(game: ScoredGame, log: readonly GameEvent[]): BoxScore {
  const lines = lineScore(log);
  const staffs = { visitor: appearances(game, "visitor"), home: appearances(game, "home") };
  awardDecisions(game, staffs);
  const club = (side: Side): ClubBox => {
    const inTheField = game.plays.filter(({ before }) => fieldingSide(before) === side);
    return {
      id: game.created.clubs[side].id,
      ...lines[side],
      ER: inTheField.flatMap(({ runs }) => runs).filter((run) => run.teamEarned).length,
      DP: inTheField.filter(({ play }) => outsTogether(play) === 2).length,
      TP: inTheField.filter(({ play }) => outsTogether(play) === 3).length,
      batting: battingLines(game, side),
      pitching: staffs[side].map(({ line }) => line),
      fielding: fieldingLines(game, side),
    };
  };
  const { result } = game.state;
  return {
    gameId: game.created.gameId,
    final: result !== null,
    ending: result?.reason ?? null,
    winner: result?.winner ?? null,
    innings: lines.innings,
    visitor: club("visitor"),
    home: club("home"),
  };
}

/** The box score of a log, or of as much of one as has been played. */
export function boxScore(log: readonly GameEvent[]): BoxScore {
  return boxOf(scoreGame(log), log);
}
