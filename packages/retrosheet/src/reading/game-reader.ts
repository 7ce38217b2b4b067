import {
  basesAfter,
  opponent,
  POSITIONS,
  scores,
  SIDES,
  withRunner,
  withSide,
  type Base,
  type Bases,
  type BySide,
  type Position,
  type Side,
} from "@hotcorner/rules";
import { readNotation } from "./notation";
import type { Entry, RealGame, RealPlay } from "./real-game";
import { quoted, RecordError } from "./record-error";
import { movesOf } from "./runners";

export const GAME_ID = /^([A-Z\d]{3})(\d{4})(\d\d)(\d\d)(\d)$/;

const EMPTY: Bases = [null, null, null];
const LAST_INNING = 99;
/** Over four times the longest game's. */
const MOST_RECORDS = 2500;

function numberIn(text: string | undefined, what: string, least: number, most: number): number {
  const value = /^\d+$/.test(text ?? "") ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new RecordError(`${what} must be from ${least} to ${most}, not ${quoted(text ?? "")}`);
}

function sideIn(text: string | undefined): Side {
  return SIDES[numberIn(text, "the club", 0, 1)] as Side;
}

function playerIn(text: string = ""): string {
  if (/^[\w.'-]{1,20}$/.test(text)) return text;
  throw new RecordError(`${quoted(text)} is not a player's id`);
}

/** Follows one game, record by record, keeping the lineups, the outs, the runners and the score. */
export class GameReader {
  private readonly info = new Map<string, string>();
  private readonly starters: Entry[] = [];
  private readonly plays: RealPlay[] = [];
  private readonly earnedRuns = new Map<string, number>();
  private readonly orders: BySide<string[]> = { visitor: [], home: [] };
  private readonly pitchers: Record<Side, string | null> = { visitor: null, home: null };
  private records = 0;
  private batsFirst: Side | null = null;
  private inning = 0;
  private batting: Side = "visitor";
  private outs = 0;
  private underWay = false;
  private bases = EMPTY;
  private score: BySide<number> = { visitor: 0, home: 0 };
  private substitutions: Entry[] = [];
  private placed: RealPlay["placed"] = null;
  /** What `radj` and `presadj` say of the runners. It takes effect with the next `play` record. */
  private adjustments: (() => void)[] = [];
  /** The latest `play` record's batter and count, which are those that a substitute comes in on. */
  private atBat = { batter: "", count: "" };
  private leftTheCount: { batter?: string; pitcher?: string } = {};
  /** Set by a play that leaves two men on one base, which only the last of a half-inning may do. */
  private crowded: RecordError | null = null;

  constructor(readonly id: string) {
    if (!GAME_ID.test(id)) throw new RecordError(`${quoted(id)} is not a game's id, such as NYN198610250`);
  }

  /** False for a record that changes nothing that is kept. */
  read(fields: readonly string[], line: number): boolean {
    if (++this.records > MOST_RECORDS) throw new RecordError(`a game has at most ${MOST_RECORDS} records`);
    const [type = "", first, second] = fields;
    switch (type) {
      case "play":
        this.play(fields, line);
        return true;
      case "start":
      case "sub":
        this.enter(fields);
        return true;
      case "info":
        this.info.set(first ?? "", second ?? "");
        return true;
      case "data":
        if (first === "er") this.earnedRuns.set(playerIn(second), Number(fields[3]));
        return true;
      case "radj":
      case "presadj": {
        const [player, base] = [playerIn(first), numberIn(second, "the base", 1, 3) as Base];
        this.adjustments.push(() => (type === "radj" ? this.place(player, base) : this.charge(player, base)));
        return true;
      }
      // A `play` record names its batter, so `ladj` adds nothing. The last three belong to box scores.
      case "version":
      case "com":
      case "badj":
      case "padj":
      case "ladj":
      case "stat":
      case "line":
      case "event":
        return false;
      default:
        throw new RecordError(`${quoted(type)} is not a kind of record`);
    }
  }

  /** Whether the game stands where one may end without being called. */
  private get decided(): boolean {
    const lead = this.score[this.batting] - this.score[opponent(this.batting)];
    const last = this.batting !== this.batsFirst;
    return this.inning >= this.innings && (last && lead > 0 ? true : this.outs >= 3 && lead < 0);
  }

  finish(): RealGame {
    const { id, info, starters, plays, score, earnedRuns, innings } = this;
    const [, home = "", year, month, day, number] = GAME_ID.exec(id) as RegExpExecArray;
    const date = `${year}-${month}-${day}`;
    if (Number.isNaN(Date.parse(date))) throw new RecordError(`the id ${id} does not hold a date`);
    const clubs = { visitor: info.get("visteam") ?? "", home: info.get("hometeam") ?? home };
    if (!SIDES.every((side) => /^\w{2,4}$/.test(clubs[side])))
      throw new RecordError(`game ${id} needs its clubs' codes, in "info,visteam" and "info,hometeam"`);
    if (this.batsFirst === null) this.checkLineups();
    const batsFirst = this.batsFirst ?? "visitor";
    const lastSubstitutions = this.substitutions;
    return {
      ...{ id, date, number: Number(number), clubs, batsFirst, innings, info },
      ...{ starters, plays, lastSubstitutions, score, earnedRuns, called: !this.decided },
    };
  }

  private get innings(): number {
    const innings = Number(this.info.get("innings"));
    return Number.isInteger(innings) && innings >= 1 && innings <= 12 ? innings : 9;
  }

  private checkLineups(): void {
    for (const side of SIDES) {
      const lacks = this.orders[side].filter(Boolean).length < 9 ? "nine batters" : !this.pitchers[side] && "a pitcher";
      if (lacks) throw new RecordError(`the ${side} lineup of game ${this.id} does not start ${lacks}`);
    }
  }

  private enter([type, id, name = "", club, place, number]: readonly string[]): void {
    const [player, side] = [playerIn(id), sideIn(club)];
    const slot = numberIn(place, "the place in the order", 0, 9) - 1;
    const position = POSITIONS[numberIn(number, "the position", 1, POSITIONS.length) - 1] as Position;
    let entry: Entry = { player, name: name.slice(0, 60) || player, side, slot: slot < 0 ? null : slot, position };
    if (type === "start") {
      if (this.batsFirst !== null) throw new RecordError("a starter is listed after play has begun");
      this.starters.push(entry);
    } else {
      const base = position === "PR" ? this.pinchRun(player, this.orders[side][slot]) : null;
      if (base) entry = { ...entry, base };
      this.substitutions.push(entry);
      this.inheritCount(entry);
    }
    if (slot >= 0) this.orders[side][slot] = player;
    if (position !== "P") return;
    this.pitchers[side] = player;
    // The extra-innings runner belongs to whoever throws the inning's first pitch.
    if (this.placed && !this.underWay && side !== this.batting) this.charge(player, this.placed.base);
  }

  private pinchRun(player: string, replaced: string | undefined): Base | null {
    const base = (this.bases.findIndex((runner) => runner !== null && runner.player === replaced) + 1) as Base;
    const runner = this.bases[base - 1];
    if (!runner) return null;
    this.bases = withRunner(this.bases, base, { player, pitcher: runner.pitcher });
    return base;
  }

  private inheritCount({ side, position }: Entry): void {
    const { batter, count } = this.atBat;
    if (position === "PH" && /^\d2$/.test(count)) this.leftTheCount.batter ??= batter;
    if (position === "P" && /^(2[01]|3\d)$/.test(count)) this.leftTheCount.pitcher ??= this.pitchers[side] as string;
  }

  private place(player: string, base: Base): void {
    const pitcher = this.pitchers[opponent(this.batting)] as string;
    this.bases = withRunner(this.bases, base, { player, pitcher });
    this.placed = { player, base };
  }

  private charge(pitcher: string, base: Base): void {
    const runner = this.bases[base - 1];
    if (runner) this.bases = withRunner(this.bases, base, { player: runner.player, pitcher });
  }

  private changeSides(inning: number, batting: Side): void {
    if (this.batsFirst === null) this.checkLineups();
    this.batsFirst ??= batting;
    const due = this.inning + Number(batting === this.batsFirst);
    if (inning !== due || (this.inning > 0 && batting === this.batting))
      throw new RecordError(`inning ${inning} of the ${batting} club is not the next half-inning`);
    if (this.inning > 0 && this.outs < 3)
      throw new RecordError(`a new half-inning begins with ${this.outs} out in the one before`);
    [this.inning, this.batting, this.outs, this.bases] = [inning, batting, 0, EMPTY];
    [this.underWay, this.crowded, this.leftTheCount] = [false, null, {}];
  }

  private play(fields: readonly string[], line: number): void {
    const [, , , id, count = "", , text = ""] = fields;
    if (text === "") throw new RecordError("a play record has seven fields, the last of which is the play");
    const [inning, batting] = [numberIn(fields[1], "the inning", 1, LAST_INNING), sideIn(fields[2])];
    const batter = playerIn(id);
    if (inning !== this.inning || batting !== this.batting) this.changeSides(inning, batting);
    for (const adjust of this.adjustments.splice(0)) adjust();
    this.atBat = { batter, count };
    if (/^NP\W*$/i.test(text)) return;
    const notation = readNotation(text);
    if (this.crowded) throw this.crowded;
    if (this.outs >= 3) throw new RecordError("the play comes after the third out");
    if (!this.orders[batting].includes(batter) && batter !== this.pitchers[batting])
      throw new RecordError(`the batter, ${batter}, is not in the lineup`);

    const { outs, bases, score, substitutions, placed, leftTheCount } = this;
    const pitcher = this.pitchers[opponent(batting)] as string;
    const walked = notation.result === "W" || notation.result === "IW";
    const charged = (walked ? leftTheCount.pitcher : notation.result === "K" ? leftTheCount.batter : null) ?? null;
    const moves = movesOf(notation, { player: batter, pitcher: (walked && charged) || pitcher }, bases);
    const [n, half] = [this.plays.length + 1, batting === this.batsFirst ? "top" : "bottom"] as const;
    // prettier-ignore
    this.plays.push({
      n, inning, half, batting, outs, bases, score, batter, pitcher, substitutions, placed, text, notation, moves, charged,
    });

    let aboard = bases.filter(Boolean).length;
    for (const move of moves) {
      if (move.out) this.outs++;
      if (scores(move)) this.score = withSide(this.score, batting, this.score[batting] + 1);
      aboard += Number(move.from === 0) - Number(move.out !== undefined || move.to === 4);
    }
    if (this.outs > 3) throw new RecordError("the play makes a fourth out");
    this.bases = basesAfter(bases, moves);
    if (this.bases.filter(Boolean).length < aboard)
      this.crowded = new RecordError("the play leaves two runners on one base", line);
    if (notation.advances[0]) this.leftTheCount = {};
    [this.substitutions, this.placed, this.underWay] = [[], null, true];
  }
}
