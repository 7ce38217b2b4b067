import { AVERAGE_BATTING } from "../average";
import type { BatterResult } from "../card";
import type { Batting, Club, Pitcher } from "../club";
import type { Defense, Tactic } from "../commands";
import { currentTop, gradeOf } from "../endurance";
import type { EventOf, Half } from "../events";
import type { OutCode } from "../out-code";
import { outsOn, runsOn } from "../play";
import { Rehearsal, rehearsalClub, type Script } from "../game/rehearsal";
import type { BySide } from "../sides";
import { basesCode, basesLabel, battingSide, fieldingSide, type Outing } from "../state";
import { basesAfter } from "../evolve/evolve";
import { onlySwitches, type Switch } from "../switches";

export interface Setting {
  readonly rules?: readonly Switch[];
  /** Such as "1-3". */
  readonly bases?: string;
  readonly outs?: number;
  readonly inning?: number;
  readonly half?: Half;
  readonly score?: BySide<number>;
  /** Every batter's ratings, and both starting pitchers'. */
  readonly batter?: Partial<Batting>;
  readonly pitcher?: Partial<Pitcher>;
  readonly clubs?: Partial<BySide<Club>>;
}

/** The play, with the bases as it left them and the outs and runs made on it. */
export type Outcome = EventOf<"PlayMade"> & { readonly bases: string; readonly outs: number; readonly runs: number };

/** A moment in a game between average clubs, for tests to play on from. The home club is in the field at first. */
export class Situation extends Rehearsal {
  private declared: Defense = {};
  private basesBefore = this.state.bases;

  constructor({ rules = [], bases = "", batter, pitcher, clubs, ...moment }: Setting) {
    const club = rehearsalClub(batter, pitcher);
    super(onlySwitches(rules), { visitor: club, home: club, ...clubs });
    this.state = { ...this.state, underWay: bases !== "", ...moment };
    this.placeRunners([...bases].map(Number));
  }

  /** For the next play only. */
  defense(defense: Defense): this {
    this.declared = defense;
    return this;
  }

  /** Leaves the play open if it waits on a choice. */
  start(tactic: Tactic, script: Script = {}): this {
    const { declared } = this;
    this.declared = {};
    this.basesBefore = this.state.bases;
    this.declare(declared, tactic, script);
    return this;
  }

  /** A whole play, holding any runner who is offered a base. */
  play(tactic: Tactic, script: Script = {}): Outcome {
    this.start(tactic, script);
    if (this.state.phase === "run") this.answer(battingSide(this.state), { type: "run", send: false }, script);
    return this.last;
  }

  /** A swing on the batter's card, on 88 (Out) unless the script says otherwise. */
  swing(script: Script = {}): Outcome {
    return this.play("swing", { pb: 12, number: 88, ...script });
  }

  /** The draws that read this result, or this out code, on the average batter's card. */
  static reading(result: BatterResult | OutCode): Script {
    const range = AVERAGE_BATTING.card[result as BatterResult];
    return range ? { pb: 12, number: Number(range.slice(-2)) } : { pb: 12, number: 88, out: result as OutCode };
  }

  /** One batter after another, such as "W 1B8 K G6". The script serves each. */
  batters(results: string, script: Script = {}): Outcome {
    for (const result of results.trim().split(/\s+/))
      this.swing({ ...Situation.reading(result as BatterResult), ...script });
    return this.last;
  }

  /** Sends the runner on an open play. `home` is the defence's answer, if it is asked. */
  send(script: Script = {}, home = true): Outcome {
    this.answer(battingSide(this.state), { type: "run", send: true }, script);
    if (this.state.phase === "throw") this.answer(fieldingSide(this.state), { type: "throw", home }, script);
    return this.last;
  }

  get last(): Outcome {
    const play = this.log.findLast((event) => event.type === "PlayMade") as EventOf<"PlayMade">;
    const bases = basesLabel(basesCode(basesAfter(this.basesBefore, play.moves)));
    return { ...play, bases, outs: outsOn(play), runs: runsOn(play) };
  }

  /** The home pitcher's outing, with his range and grade now. */
  get pitcher(): Omit<Outing, "top"> & { readonly top: number | null; readonly grade: "A" | "B" | null } {
    const outing = this.state.outings.home as Outing;
    return { ...outing, top: currentTop(outing), grade: gradeOf(outing) };
  }
}

export function situation(setting: Setting = {}): Situation {
  return new Situation(setting);
}
