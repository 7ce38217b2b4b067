/** A play in Retrosheet's notation: the event, its /modifiers, then a dot and the runners' advances. */
import { battedBall, completesBatter, HIT_BASES, isHit, outsOn, type Move, type Play } from "@hotcorner/rules";
import {
  errorlessMoves,
  groundedIntoDoublePlay,
  isOnTheGround,
  misplayedPitch,
  sacrificeOn,
  stealOn,
  type ScoredPlay,
} from "@hotcorner/scorebook";

/** The event, and the moves that it says all there is to say of. */
interface BasicPlay {
  readonly text: string;
  readonly covers?: readonly Move[];
  readonly namesError?: boolean;
}

const HITS = { "1B": "S", "2B": "D", "3B": "T", HR: "HR" } as const;

function base(number: number): string {
  return "B123H".charAt(number);
}

function fielders(move: Move): string {
  return (move.fielders ?? []).join("");
}

function errorText({ error }: Play): string {
  return `E${error?.fielder}${error?.kind === "throwing" ? "/TH" : ""}`;
}

function trajectory(play: Play): string {
  if (play.bunt) return isOnTheGround(play) ? "BG" : "BP";
  if (isOnTheGround(play)) return "G";
  if (!play.code) return "";
  const { kind } = battedBall(play.code);
  return kind === "liner" ? "L" : kind === "pop" ? "P" : "F";
}

function multipleOuts(play: Play): string {
  return ["", "", "DP", "TP"][outsOn(play)] ?? "";
}

function modified(event: string, ...modifiers: (string | null)[]): string {
  return [event, ...modifiers].filter(Boolean).join("/");
}

/** Such as 64(1)3: the man who made one putout is not named again as he starts the next. */
function putouts(outs: readonly Move[]): string {
  return outs
    .map((move, at) => {
      const handled = fielders(move);
      const relayed = handled.length > 1 && outs[at - 1]?.fielders?.at(-1) === move.fielders?.[0];
      const last = move.from === 0 && at === outs.length - 1;
      return `${relayed ? handled.slice(1) : handled}${last ? "" : `(${base(move.from)})`}`;
    })
    .join("");
}

function battedOut({ play, before }: ScoredPlay): BasicPlay {
  const sacrifice = sacrificeOn(play, before);
  const path = trajectory(play);
  const grounded = groundedIntoDoublePlay(play, before);
  const outs = play.moves.filter((move) => move.out && (grounded || move.out !== "tag"));
  if (outs.length === 0) return { text: modified(`FC${play.fielder}`, sacrifice, path, multipleOuts(play)) };
  const many = multipleOuts(play);
  const joined =
    grounded || (many !== "" && !sacrifice && (path === "L" || path === "BP" || (many === "TP" && path === "G")));
  const flags = joined
    ? [`${path}${many}`]
    : [play.result === "FC" ? "FO" : null, sacrifice, path, play.infieldFly ? "IF" : null, many];
  return { text: modified(putouts(outs), ...flags), covers: outs };
}

function steals(play: Play): BasicPlay {
  const tries = play.moves.filter((move) => stealOn(move, play) !== null);
  const spared = tries.find((move) => !move.out && stealOn(move, play) === "CS");
  const text = tries.map((move) => {
    const target = base(move.from + 1);
    if (move === spared) return `CS${target}(${errorText(play)})`;
    return move.out ? `CS${target}(${fielders(move)})` : `SB${target}`;
  });
  const covers = tries.filter((move) => move.out || (move.to === move.from + 1 && move.to < 4));
  return { text: text.join(";"), covers, namesError: spared !== undefined };
}

function basicPlay(scored: ScoredPlay): BasicPlay | null {
  const { play, before } = scored;
  const batter = play.moves.filter((move) => move.from === 0);
  switch (play.result) {
    case "1B":
    case "2B":
    case "3B":
    case "HR": {
      const event = play.result === "HR" ? "HR" : `${HITS[play.result]}${play.fielder ?? ""}`;
      return { text: modified(event, trajectory(play), multipleOuts(play)) };
    }
    case "out":
    case "FC":
      return battedOut(scored);
    case "E":
      return { text: modified(errorText(play), sacrificeOn(play, before), trajectory(play)), namesError: true };
    case "K": {
      const running = steals(play);
      const also = misplayedPitch(play) ?? running.text;
      const text = modified(also ? `K+${also}` : "K", play.bunt ? "BF" : null, multipleOuts(play));
      return { ...running, text, covers: [...batter.filter((move) => move.out), ...(running.covers ?? [])] };
    }
    case "W":
    case "IW":
      return { text: play.result };
    case "HBP":
      return { text: "HP" };
    case "CI":
      return { text: "C/E2", namesError: true };
    case "steal":
      return play.moves.length > 0 ? steals(play) : null;
    case "pickoff": {
      const picked = play.moves.filter((move) => move.out);
      if (picked[0]) return { text: `PO${picked[0].from}(${fielders(picked[0])})`, covers: picked.slice(0, 1) };
      return play.error ? { text: `PO${play.moves.at(-1)?.from}(${errorText(play)})`, namesError: true } : null;
    }
    case "BK":
    case "WP":
    case "PB":
      return misplayedPitch(play) ? { text: play.result } : null;
    case "DI":
    case "OA":
    case "FLE":
    case "noJump":
    case "ejection":
    case "injury":
      return null;
  }
}

/** A reader assumes that a run is earned, and batted in on most plays; an error makes him assume that it is not. */
function rulings({ play, runs }: ScoredPlay, move: Move): string {
  const run = runs.find((scored) => scored.move === move);
  if (!run) return "";
  const rbi = run.battedIn ? (play.error ? "(RBI)" : "") : completesBatter(play) ? "(NR)" : "";
  return `${rbi}${run.teamEarned ? "" : run.earned ? "(TUR)" : "(UR)"}`;
}

function isImplied({ result }: Play, move: Move): boolean {
  if (move.from > 0 || move.out) return false;
  return isHit(result) ? move.to === HIT_BASES[result] : ["W", "IW", "HBP"].includes(result);
}

/** Null for a play on which nothing is scored, such as a wild pitch that was blocked. */
export function playText(scored: ScoredPlay): string | null {
  const { play } = scored;
  if (play.ruling) return play.ruling.notation.replace(/[^\w()./;+#!?-]/g, "");
  const basic = basicPlay(scored);
  if (!basic) return null;
  const moves = play.moves.filter((move) => !basic.covers?.includes(move)).sort((a, b) => b.from - a.from);
  const spared = (move: Move): boolean => errorlessMoves(play).some(({ from, out }) => from === move.from && out);
  const helped =
    play.error && !basic.namesError ? (moves.find((move) => move.onError || spared(move)) ?? moves[0]) : null;
  const advances = moves.flatMap((move) => {
    if (move.out) return `${base(move.from)}X${base(move.to)}(${fielders(move)})`;
    const notes = `${move === helped ? `(${errorText(play)})` : move.onThrow ? "(TH)" : ""}${rulings(scored, move)}`;
    return !notes && isImplied(play, move) ? [] : `${base(move.from)}-${base(move.to)}${notes}`;
  });
  return advances.length > 0 ? `${basic.text}.${advances.join(";")}` : basic.text;
}
