/**
 * What the official scorer credits on one play. The numbers are those of the Official Baseball Rules. A real play
 * comes with its scorer's `ruling`, which stands.
 */
import {
  battedBall,
  completesBatter,
  isGrounder,
  isHit,
  outsOn,
  scores,
  type Bases,
  type Fielder,
  type Move,
  type Play,
} from "@hotcorner/rules";

/** The outs and runners that a play began with. */
export interface Situation {
  readonly outs: number;
  readonly bases: Bases;
}

/** The play's moves as they would have been without its error. */
export function errorlessMoves(play: Play): readonly Move[] {
  if (play.withoutError) return play.withoutError;
  if (!play.error) return play.moves;
  return play.moves
    .map((move) => (move.onError && !move.out ? ({ ...move, to: move.to - move.onError } as Move) : move))
    .filter((move) => move.out || move.to > move.from);
}

export function isOnTheGround(play: Play): boolean {
  if (play.ruling) return play.ruling.ball === "ground";
  if (play.moves.some((move) => move.out === "caught" || move.out === "strikeout")) return false;
  return play.bunt !== undefined || (play.code !== undefined && isGrounder(battedBall(play.code).kind));
}

/** 9.02(a)(17): a force or reverse force double play. Tagging a runner who was never forced makes a plain one. */
export function groundedIntoDoublePlay(play: Play, { bases }: Situation): boolean {
  if (play.ruling) return play.ruling.groundedIntoDoublePlay === true;
  const outs = play.moves.filter((move) => move.out);
  const wasForced = (move: Move): boolean => move.to === move.from + 1 && bases.slice(0, move.from).every(Boolean);
  return outs.length === 2 && !isHit(play.result) && isOnTheGround(play) && outs.every(wasForced);
}

/** 9.08. A batter who bunts for a hit is charged a time at bat even if he moves a runner up. */
export function sacrificeOn(play: Play, { outs }: Situation): "SH" | "SF" | null {
  if (play.ruling) return play.ruling.sacrifice ?? null;
  if (outs === 2 || !["out", "FC", "E"].includes(play.result)) return null;
  const moves = errorlessMoves(play);
  const runners = moves.filter((move) => move.from > 0);
  if (play.bunt) {
    const movedUp = runners.length > 0 && runners.every((move) => !move.out);
    return movedUp && play.bunt.kind !== "buntForHit" ? "SH" : null;
  }
  const caught = moves.find((move) => move.out === "caught");
  const inTheOutfield = caught !== undefined && (caught.fielders?.[0] ?? play.fielder ?? 0) >= 7;
  return inTheOutfield && runners.some(scores) ? "SF" : null;
}

export function isAtBat(play: Play, situation: Situation): boolean {
  return completesBatter(play) && !["W", "IW", "HBP", "CI"].includes(play.result) && !sacrificeOn(play, situation);
}

/** 9.04: whether the batter drove this run in. */
export function isBattedIn(run: Move, play: Play, situation: Situation): boolean {
  if (play.ruling) return play.ruling.battedIn?.includes(run.from) === true;
  if (!completesBatter(play) || play.result === "K" || groundedIntoDoublePlay(play, situation)) return false;
  if (play.result === "CI") return true;
  if (!play.error) return !run.onThrow;
  const errorless = errorlessMoves(play);
  const inningOver = situation.outs + outsOn({ ...play, moves: errorless }) >= 3;
  return (isHit(play.result) || !inningOver) && errorless.some((move) => move.from === run.from && scores(move));
}

/** 9.07: nobody steals a base on a double steal in which a runner is thrown out, or would have been. */
export function stealOn(move: Move, play: Play): "SB" | "CS" | null {
  if (!move.stealing) return null;
  if (play.ruling) return play.ruling.caughtStealing?.includes(move.from) ? "CS" : "SB";
  const caught = errorlessMoves(play).filter((other) => other.stealing && other.out);
  if (caught.some((other) => other.from === move.from)) return "CS";
  return caught.length > 0 ? null : "SB";
}

/** 9.13: a pitch that gets away is charged only if somebody advances on it. */
export function misplayedPitch(play: Play): "WP" | "PB" | "BK" | null {
  if (play.ruling) return play.result === "BK" ? "BK" : (play.ruling.pitch ?? null);
  if (play.result === "K") return play.moves.some((move) => move.from === 0 && !move.out) && !play.error ? "WP" : null;
  const { result, moves } = play;
  return (result === "WP" || result === "PB" || result === "BK") && moves.length > 0 ? result : null;
}

/** Who is charged with each error of a play; null for a real one whose fielder is not known. */
export function errorsOn({ error, ruling }: Play): readonly (Fielder | null)[] {
  return ruling?.errors ?? (error ? [error.fielder] : []);
}

/** 9.11: two for a double play and three for a triple play. */
export function outsTogether(play: Play): number {
  return play.ruling?.noDoublePlay ? 1 : outsOn(play);
}

/** Who handled the ball for the outs of a play, in order: [6, 4, 3]. */
export function relay(play: Play): number[] {
  return play.moves.flatMap((move) => (move.out && move.fielders) || []).filter((n, at, all) => n !== all[at - 1]);
}
