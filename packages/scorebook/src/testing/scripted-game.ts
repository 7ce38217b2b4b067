import {
  battingSide,
  fieldingSide,
  SIDES,
  type Answer,
  type BatterResult,
  type OutCode,
  type Script,
  type Side,
  type Switch,
} from "@hotcorner/rules";
import { Situation, type Setting } from "@hotcorner/rules/testing/situation";
import { boxScore, type BoxScore } from "../box-score";
import type { BattingLine, PitchingLine } from "../lines";
import { playByPlay, type Call } from "../calls/play-by-play";

/**
 * A game played from its first pitch through the real rules, so that its log is whole. The visitors bat first, against
 * the home staff.
 */
export class ScriptedGame extends Situation {
  /** Out codes are drawn as given, and "E6" is a grounder that the shortstop boots. */
  bat(results: string, script: Script = {}): this {
    for (const result of results.trim().split(/\s+/)) {
      if (result === "WP" || result === "PB" || result === "BK") this.loosePitch(result);
      else if (/^E\d$/.test(result))
        this.swing({ out: `${Number(result[1]) > 6 ? "F" : "GX"}${result[1]}` as OutCode, error: 1 });
      else this.swing({ die: 1, ...Situation.reading(result as BatterResult), ...script });
    }
    return this;
  }

  /** Half-innings of three strikeouts. */
  quiet(halves: number): this {
    for (let half = 0; half < halves; half++) this.bat("K K K");
    return this;
  }

  /** The club in the field brings in the next pitcher on its bench. */
  relieve(): this {
    const side = fieldingSide(this.state);
    const { pitchers } = this.state.fixture.clubs[side];
    const pitcher = pitchers.find(({ id }) => this.state.teams[side].bench.includes(id))?.id ?? "";
    return this.order(side, { type: "relieve", pitcher });
  }

  /** The first batter on the bench. */
  reserve(side: Side): string {
    return this.state.fixture.clubs[side].batters.find(({ id }) => this.state.teams[side].bench.includes(id))?.id ?? "";
  }

  /** The batting club sends up a pinch hitter, or with a base, a pinch runner. */
  pinch(base?: 1 | 2 | 3): this {
    const side = battingSide(this.state);
    const player = this.reserve(side);
    this.order(fieldingSide(this.state), { type: "defend" });
    return this.order(side, base ? { type: "pinchRun", base, player } : { type: "pinchHit", player });
  }

  order(side: Side, answer: Answer): this {
    this.answer(side, answer);
    return this;
  }

  get box(): BoxScore {
    return boxScore(this.log);
  }

  /** The home pitchers' runs and earned runs, such as "2/1 1/0". */
  get charged(): string {
    return this.box.home.pitching.map(({ R, ER }) => `${R}/${ER}`).join(" ");
  }

  /** Everyone's decisions by their place on the staff, such as "visitor 1 L, home 2 W". */
  get decisions(): string {
    const told = (line: PitchingLine): string[] =>
      (["BS", "HLD", "W", "L", "SV"] as const).filter((name) => line[name]);
    const { box } = this;
    return SIDES.flatMap((side) =>
      box[side].pitching.flatMap((line, index) => told(line).map((name) => `${side} ${index + 1} ${name}`)),
    ).join(", ");
  }

  /** The line of whoever came up last. */
  get batter(): BattingLine | undefined {
    const { half } = this.calls.findLast(({ kind }) => kind === "play") as Call;
    return this.box[half === "top" ? "visitor" : "home"].batting.find(({ id }) => id === this.last.batter);
  }

  get calls(): Call[] {
    return playByPlay(this.log);
  }

  private loosePitch(result: "WP" | "PB" | "BK"): void {
    const { pitchers } = this.state.fixture.clubs[fieldingSide(this.state)];
    this.swing({ pb: 2, number: Number(pitchers[0]?.card[result]?.slice(0, 2)), confirm: 11 });
  }
}

/** With a designated hitter unless `rules` says otherwise, so that pitchers can come and go freely. */
export function game(
  rules: readonly Switch[] = ["dh"],
  ratings: Pick<Setting, "batter" | "pitcher" | "clubs"> = {},
): ScriptedGame {
  return new ScriptedGame({ rules, ...ratings });
}
