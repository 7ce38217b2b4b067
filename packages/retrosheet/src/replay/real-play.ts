/** A real play as one of our own, with the official scorer's rulings. */
import {
  HIT_BASES,
  isHit,
  scores,
  type Fielder,
  type Finish,
  type HowOut,
  type Move,
  type Play,
  type PlayerId,
  type Ruling,
  type Start,
} from "@hotcorner/rules";
import type { Advance, Notation } from "../reading/notation";
import type { RealPlay } from "../reading/real-game";

/** The ids on the cards, for Retrosheet's. */
export interface PlayIds {
  readonly batter: (id: string) => PlayerId;
  readonly pitcher: (id: string) => PlayerId;
}

const PATHS = { G: "ground", L: "liner", F: "fly", P: "pop" } as const;
const STARTS: readonly Start[] = [0, 1, 2, 3];

function marked({ modifiers }: Notation, pattern: RegExp): boolean {
  return modifiers.some((modifier) => pattern.test(modifier));
}

/** Where the record does not say, a throw or a force means a grounder, and an outfielder's putout a fly. */
function ballOf(notation: Notation): Ruling["ball"] {
  const { modifiers, result, advances, fielder = 0, batterFirst } = notation;
  if (!isHit(result) && !["out", "FC", "E"].includes(result)) return undefined;
  const letter = modifiers.map((modifier) => /^B?([GLFP])(?:$|\d|[DT]P$)/.exec(modifier)?.[1]).find(Boolean);
  if (letter) return PATHS[letter as keyof typeof PATHS];
  if (marked(notation, /^SF$/)) return "fly";
  if (marked(notation, /^IF$/)) return "pop";
  if (result === "FC" || marked(notation, /^(SH|SAC|FO)$/)) return "ground";
  if (result !== "out") return undefined;
  if (!batterFirst || (advances[0]?.fielders.length ?? 0) > 1) return "ground";
  return fielder >= 7 ? "fly" : undefined;
}

/** Nobody fields a home run, but its location may name one field. */
function fieldOf({ modifiers }: Notation): Fielder | undefined {
  const digit = modifiers.map((modifier) => /^[LF]?([789])(?!\d)/.exec(modifier)?.[1]).find(Boolean);
  return digit ? (Number(digit) as Fielder) : undefined;
}

function isForced({ bases }: RealPlay, from: Start): boolean {
  return bases.slice(0, from).every(Boolean);
}

function howOut(real: RealPlay, { from, to }: Move, ball: Ruling["ball"]): HowOut {
  const { result, advances, batterFirst } = real.notation;
  const caught = result === "out" && batterFirst === true && ball !== "ground";
  if (from === 0) return result === "K" ? "strikeout" : result !== "out" ? "tag" : caught ? "caught" : "force";
  if (caught) return advances[from]?.playedOn || to === from ? "doubledOff" : "tag";
  return advances[from]?.playedOn && !batterFirst && isForced(real, from) ? "force" : "tag";
}

/** The base that the event alone gives a man. Beyond it, the pitcher has the benefit of the doubt. */
function baseEarned(real: RealPlay, from: Start, ball: Ruling["ball"]): number {
  const { notation } = real;
  const { result, pitch, advances } = notation;
  if (isHit(result)) return from + HIT_BASES[result];
  const pushed =
    advances[0]?.out === false && result !== "K" && isForced(real, from) && (ball ?? "ground") === "ground";
  const moved = advances[from]?.steal || pitch === "WP" || result === "BK" || marked(notation, /^(SH|SAC)$/);
  const onTheOut = result === "out" && ball === "ground" && isForced(real, from);
  return from + Number(from === 0 || pushed || moved || onTheOut || (from === 3 && marked(notation, /^SF$/)));
}

/** Rule 9.04. The record marks only the exceptions. */
function isBattedIn(real: RealPlay, from: Start): boolean {
  const { notation, outs } = real;
  const { result, advances } = notation;
  const { battedIn, onPitch } = advances[from] as Advance;
  if (battedIn !== undefined) return battedIn;
  if (!advances[0] || result === "K" || onPitch || marked(notation, /^B?GDP$/)) return false;
  if (advances.slice(Math.max(from, Number(result === "E"))).some((advance) => advance?.error)) return false;
  if (result === "E") return from === 3 && outs < 2;
  return result === "W" || result === "IW" ? from === 3 && isForced(real, 3) : true;
}

/** Whether an error or a passed ball helped him on: his own, or one on a runner ahead, which he ran on too. */
function wasHelped(real: RealPlay, move: Move): boolean {
  const { result, advances, errors, pitch } = real.notation;
  if (scores(move) && isBattedIn(real, move.from)) return false;
  if (advances.slice(move.from).some((advance) => advance?.error)) return true;
  const unplaced = errors.length > 0 && !advances.some((advance) => advance?.error);
  return result === "E" || unplaced || pitch === "PB";
}

/** On a fielder's choice that got nobody, a wild throw is taken to have spared the forced runner who gained by it. */
function forceMissed(real: RealPlay, moves: readonly Move[]): Move | undefined {
  const { result, advances, errors } = real.notation;
  if (
    result !== "FC" ||
    !errors[0]?.throwing ||
    advances.some((advance) => advance?.out || advance?.error === "spared")
  )
    return;
  return moves.find(({ from }) => from > 0 && advances[from]?.error && isForced(real, from));
}

/** Rule 9.16: what the play would have been without its errors and passed ball. */
function errorless(real: RealPlay, moves: readonly Move[], batter: PlayerId, ball: Ruling["ball"]): Move[] {
  const { result, advances, pitch } = real.notation;
  if (result === "FLE") return [{ runner: batter, from: 0, to: 1, out: "caught" }];
  const missed = forceMissed(real, moves);
  return moves.flatMap((move): Move | [] => {
    const { runner, from } = move;
    if (move.out) return move;
    if (move === missed) return { runner, from, to: (from + 1) as Finish, out: "force" };
    const struckOut = from === 0 && result === "K" && pitch !== "WP";
    if (struckOut) return { runner, from, to: 1, out: "strikeout" };
    if (advances[from]?.error === "spared") {
      const forced = from === 0 ? result === "E" : advances[from].playedOn;
      return forced
        ? { runner, from, to: (from + 1) as Finish, out: "force" }
        : { runner, from, to: move.to, out: "tag" };
    }
    const to = wasHelped(real, move) ? Math.min(move.to, baseEarned(real, from, ball)) : move.to;
    return to > from ? { ...move, to: to as Finish } : [];
  });
}

function rulingOn(real: RealPlay, ball: Ruling["ball"], ids: PlayIds): Ruling {
  const { notation, text, moves, charged } = real;
  const { advances, errors, assists, pitch, result } = notation;
  const runs = moves.filter(scores).map(({ from }) => from);
  const lists = {
    errors: errors.map(({ fielder }) => fielder ?? null),
    assists,
    caughtStealing: STARTS.filter((from) => advances[from]?.steal === "CS"),
    battedIn: runs.filter((from) => isBattedIn(real, from)),
    unearned: runs.filter((from) => advances[from]?.unearned === "pitcher"),
    teamUnearned: runs.filter((from) => advances[from]?.unearned === "team"),
  };
  const sacrifice = marked(notation, /^(SH|SAC)$/) ? "SH" : marked(notation, /^SF$/) && "SF";
  return {
    notation: text,
    ...(ball && { ball }),
    ...((sacrifice === "SH" || marked(notation, /^B[GLFP]?($|\d|DP$)/)) && { bunt: true }),
    ...(marked(notation, /^FL$|\d[A-Z]*F$/) && { foul: true }),
    ...(sacrifice && { sacrifice }),
    ...(marked(notation, /^B?GDP$/) && { groundedIntoDoublePlay: true }),
    ...(marked(notation, /^NDP$/) && { noDoublePlay: true }),
    ...(pitch && { pitch }),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...(charged && { charged: (result === "K" ? ids.batter : ids.pitcher)(charged) }),
  };
}

export function playOf(real: RealPlay, ids: PlayIds): Play {
  const { notation } = real;
  const { result, advances, errors, pitch } = notation;
  const fielder = notation.fielder ?? (result === "HR" ? fieldOf(notation) : undefined);
  const ball = ballOf(notation);
  const told = real.moves.map((move): Move => {
    const { from, to } = move;
    const advance = advances[from];
    const common = { runner: ids.batter(move.runner), from, to, ...(advance?.steal && { stealing: true as const }) };
    if (move.out) {
      const out = howOut(real, move, ball);
      return { ...common, ...(out === "doubledOff" && { to: from as Finish }), out, fielders: advance?.fielders ?? [] };
    }
    const onError = errors.length > 0 && wasHelped(real, move) ? to - baseEarned(real, from, ball) : 0;
    return {
      ...common,
      pitcher: ids.pitcher(move.pitcher as string),
      ...(onError > 0 && { onError }),
      ...(advance?.onThrow && { onThrow: true }),
    };
  });
  // Outs come first, in the order made: the batter's strikeout, those that the event names, then the rest.
  const turn = ({ from, out }: Move): number => (!out ? 999 : out === "strikeout" ? -1 : (advances[from]?.turn ?? 500));
  const moves = told.toSorted((a, b) => turn(a) - turn(b));
  const misplayed = (errors.length > 0 && result !== "CI") || (pitch === "PB" && result !== "PB");
  return {
    result,
    moves,
    ...(fielder && { fielder }),
    ...(marked(notation, /^IF$/) && { infieldFly: true }),
    ...(misplayed && { withoutError: errorless(real, moves, ids.batter(real.batter), ball) }),
    ruling: rulingOn(real, ball, ids),
  };
}
