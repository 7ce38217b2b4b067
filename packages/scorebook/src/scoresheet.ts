import {
  battedBall,
  battingSide,
  isHit,
  opponent,
  outsOn,
  type GameEvent,
  type Move,
  type Play,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { boxOf, type BoxScore } from "./box-score";
import { boxTables, type BoxTable } from "./box-tables";
import { errorsOn, isOnTheGround, misplayedPitch, relay, sacrificeOn, stealOn, type Situation } from "./credits";
import type { BattingLine } from "./lines";
import type { Trip } from "./reconstruction";
import { scoreGame, type ScoredGame, type ScoredPlay } from "./scored-game";

/** One turn at bat, or the extra-innings runner's turn on the bases. */
export interface Diamond {
  /** The event that began it; null if it was played before a what-if branched off. */
  readonly seq: number | null;
  readonly player: PlayerId;
  /** In scorer's shorthand: "2B7", "6-3", "K". "XR" is the extra-innings runner. */
  readonly mark: string;
  readonly rbi: number;
  /** He was the first to face a reliever. */
  readonly newPitcher: boolean;
  /** The last base that he held: 0 for none, 4 if he scored. */
  reached: number;
  unearned: boolean;
  /** Which out of the inning he made, and the base that he was making for. */
  out: { readonly number: number; readonly at: number } | null;
  /** How he took a base, or was put out, other than on a batter's hit or walk: "SB", "E5", "CS 2-6". */
  readonly notes: { readonly base: number; readonly text: string }[];
}

export interface Sheet {
  readonly name: string;
  /** Such as "1927 New York Yankees at 1975 Cincinnati Reds". The club whose sheet it is comes first. */
  readonly heading: string;
  /** When the game began, in ISO 8601. A simulated game has no date. */
  readonly date: string | null;
  /** Those whom these batters faced. */
  readonly pitchers: BoxTable;
  /** An inning in which the side batted around has more than one column; only the first has its `runs`. */
  readonly columns: readonly { readonly inning: number; readonly runs: number | null }[];
  readonly slots: readonly {
    readonly players: readonly (BattingLine & { readonly entered: number | null })[];
    /** By column. */
    readonly diamonds: readonly (Diamond | null)[];
  }[];
}

function handling({ fielders = [] }: Move): string {
  return fielders.length === 1 ? `${fielders[0]}U` : fielders.join("-");
}

function errorMark(play: Play): string {
  return `E${errorsOn(play)[0] ?? ""}`;
}

function markOf(play: Play, batter: Move, situation: Situation): string {
  const { result, fielder = "" } = play;
  const sacrifice = sacrificeOn(play, situation);
  const also = sacrifice ? `${sacrifice} ` : "";
  if (isHit(result)) return result === "HR" ? result : `${result}${fielder}`;
  if (result === "E") return `${also}${errorMark(play)}`;
  if (result === "FC") return `${also}FC${fielder}`;
  if (result === "K") return misplayedPitch(play) ? `K ${misplayedPitch(play)}` : "K";
  if (result !== "out") return result === "W" ? "BB" : result === "IW" ? "IBB" : result;
  if (play.ruling && !play.ruling.ball) return `${also}${handling(batter)}` || "Out";
  if (isOnTheGround(play)) return outsOn(play) > 1 ? relay(play).join("-") : `${also}${handling(batter)}`;
  const kind = play.code ? battedBall(play.code).kind : (play.ruling?.ball ?? "pop");
  return `${sacrifice ?? (kind === "liner" ? "L" : kind === "pop" ? "P" : "F")}${fielder}`;
}

function noteOn(move: Move, play: Play): string | null {
  const steal = stealOn(move, play);
  const how = steal ?? (play.result === "pickoff" ? "PO" : null);
  if (move.out) return move.from === 0 && move.to === 1 ? null : how ? `${how} ${handling(move)}` : handling(move);
  if (move.from === 0 && move.to === 1) return null;
  const error = move.onError ? errorMark(play) : null;
  return [steal ?? misplayedPitch(play), error].filter(Boolean).join(" ") || null;
}

function run(diamonds: ReadonlyMap<Trip, Diamond>, { play, trips, runs, outs }: ScoredPlay): void {
  let number = outs;
  for (const move of play.moves) {
    const diamond = diamonds.get(trips[move.from] as Trip) as Diamond;
    const text = noteOn(move, play);
    if (text) diamond.notes.push({ base: move.to, text });
    if (move.out) diamond.out = { number: ++number, at: move.to };
    diamond.reached = move.out ? Math.max(move.from, move.to - 1) : move.to;
    diamond.unearned = runs.some((scored) => scored.move === move && !scored.earned);
  }
}

function sheetOf(game: ScoredGame, box: BoxScore, side: Side): Sheet {
  const columns: { inning: number; runs: number | null; diamonds: Diamond[] }[] = [];
  const diamonds = new Map<Trip, Diamond>();
  const entered = new Map<PlayerId, number>();
  let pitcher: PlayerId | null = null;
  for (const { event, after, inherited, trips, scored } of game.steps) {
    const { order } = after.teams[side];
    for (const { player } of order) if (!entered.has(player)) entered.set(player, after.inning);
    if (battingSide(after) !== side) continue;
    const draw = (trip: Trip, player: PlayerId, mark: string, rest: Partial<Diamond>): void => {
      const slot = order.findIndex((spot) => spot.player === player);
      if (columns.at(-1)?.diamonds[slot]) columns.push({ inning: after.inning, runs: null, diamonds: [] });
      const seq = inherited ? null : event.seq;
      const blank = { rbi: 0, newPitcher: false, reached: 0, unearned: false, out: null, notes: [] };
      const diamond = { seq, player, mark, ...blank, ...rest };
      diamonds.set(trip, diamond);
      (columns.at(-1)?.diamonds ?? [])[slot] = diamond;
    };
    if (event.type === "HalfInningStarted") {
      columns.push({ inning: event.inning, runs: 0, diamonds: [] });
      if (event.placed !== undefined) draw(trips[2] as Trip, event.placed, "XR", { reached: 2 });
    }
    if (!scored) continue;
    const { play, before, runs } = scored;
    const batter = play.moves.find((move) => move.from === 0);
    if (batter) {
      const rbi = runs.filter(({ battedIn }) => battedIn).length;
      const newPitcher = pitcher !== null && pitcher !== scored.pitcher;
      draw(scored.trips[0] as Trip, play.batter, markOf(play, batter, before), { rbi, newPitcher });
      pitcher = scored.pitcher;
    }
    run(diamonds, scored);
    const first = columns.find(({ inning }) => inning === before.inning);
    if (first) first.runs = (first.runs ?? 0) + runs.length;
  }
  for (
    let inning = (columns.at(-1)?.inning ?? 0) + 1;
    inning <= Math.max(game.created.innings ?? 9, game.state.inning);
    inning++
  ) {
    columns.push({ inning, runs: null, diamonds: [] });
  }
  const [{ name, title, batting: lines }, other] = [box[side], box[opponent(side)]];
  return {
    name,
    heading: `${title} ${side === "home" ? "at home to" : "at"} ${other.title}`,
    date: game.created.createdAt ?? null,
    pitchers: boxTables(other)[1],
    columns: columns.map(({ inning, runs }) => ({ inning, runs })),
    slots: Array.from({ length: 9 }, (_, slot) => ({
      players: lines
        .filter((line) => line.slot === slot)
        .map((line) => ({ ...line, entered: line.starter ? null : (entered.get(line.id) ?? null) })),
      diamonds: columns.map((column) => column.diamonds[slot] ?? null),
    })),
  };
}

export function scoresheet(log: readonly GameEvent[]): Record<Side, Sheet> {
  const game = scoreGame(log);
  const box = boxOf(game, log);
  return { visitor: sheetOf(game, box, "visitor"), home: sheetOf(game, box, "home") };
}
