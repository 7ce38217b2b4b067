import {
  battingOf,
  battingSide,
  currentOuting,
  currentTop,
  fieldingSide,
  inningOfNine,
  pitchingOf,
  type Batting,
  type Defense,
  type GameState,
  type LineupSpot,
  type Play,
} from "@hotcorner/rules";
import { aftermathOf, baseOutOf, SIDE_RETIRED, type BaseOut } from "@hotcorner/rules/odds/base-out";
import { pastFielders } from "./fielding";
import { cardWorth, pitcherShare, regularWorth, swingAgainst, swingOf, type OnMound, type SwingOdds } from "./matchup";
import { alignmentOf, transitionsFrom, type Alignment } from "./transitions";
import { winTableOf, type WinTable } from "./win-table";

/** From this inning on, a pitcher who is due up is expected to be hit for. */
const PINCH_HITTING_INNING = 7;

export function moundOf(state: GameState): OnMound {
  const outing = currentOuting(state);
  const { clubs, switches } = state.fixture;
  const pitcher = pitchingOf(clubs[fieldingSide(state)], outing.pitcher);
  return { pitcher, top: currentTop(outing), platoon: switches.platoon };
}

/** The batting club's lead. */
export function leadOf(state: GameState): number {
  return state.half === "top" ? state.score.visitor - state.score.home : state.score.home - state.score.visitor;
}

/** The spot that comes up `turns` batters after the one at the plate. */
export function spotDue(state: GameState, turns: number): LineupSpot {
  const team = state.teams[battingSide(state)];
  return team.order[(team.up + turns) % team.order.length] as LineupSpot;
}

export function batterDue(state: GameState, turns: number): Batting {
  return battingOf(state.fixture.clubs[battingSide(state)], spotDue(state, turns).player);
}

/**
 * The batting club's win expectancy after anything that may happen next. The next few batters are played out card
 * against card with the man on the mound; beyond them the clubs' win table takes over.
 */
export class Outlook {
  private readonly table: WinTable;
  private readonly inning: number;
  private readonly lead: number;
  private readonly start: BaseOut;
  private readonly mound: OnMound;
  private readonly batters: Batting[] = [];
  private readonly swings: SwingOdds[] = [];
  /** Values already worked out: by turn, then runs, then the bases and outs. */
  private readonly known: number[][][] = [];

  constructor(
    private readonly state: GameState,
    private readonly horizon: number,
  ) {
    this.table = winTableOf(state.fixture);
    this.inning = inningOfNine(state);
    this.lead = leadOf(state);
    this.start = baseOutOf(state);
    this.mound = moundOf(state);
  }

  /** With an ordinary swing to come. */
  now(): number {
    return this.value(0, this.start, 0);
  }

  after(play: Play): number {
    const { batters, baseOut, runs } = aftermathOf(this.start, play);
    return this.value(batters, baseOut, runs);
  }

  /** A swing against this defence, from the tables: far quicker than trying every draw. */
  swingingAgainst(defense: Defense): number {
    return this.swing(
      this.fielded(swingAgainst(this.state, defense)),
      alignmentOf(this.state, defense),
      0,
      this.start,
      0,
    );
  }

  /** With the range of the men who are now in the field. */
  private fielded(odds: SwingOdds): SwingOdds {
    const { fixture, teams } = this.state;
    if (!fixture.switches.range) return odds;
    const side = fieldingSide(this.state);
    const others = teams[side].order.filter(({ position }) => position !== "P");
    return pastFielders(odds, fixture.clubs[side], [...others, { player: this.mound.pitcher.id, position: "P" }]);
  }

  private batter(turn: number): Batting {
    if (this.batters[turn]) return this.batters[turn];
    const hitFor = turn > 0 && this.inning >= PINCH_HITTING_INNING && spotDue(this.state, turn).position === "P";
    // The man ahead of the pitcher stands in for the unknown pinch hitter.
    return (this.batters[turn] = batterDue(this.state, hitFor ? turn + 8 : turn));
  }

  private value(turn: number, baseOut: BaseOut, runs: number): number {
    const byBaseOut = ((this.known[turn] ??= [])[runs] ??= []);
    return (byBaseOut[baseOut] ??= this.workOut(turn, baseOut, runs));
  }

  private workOut(turn: number, baseOut: BaseOut, runs: number): number {
    const [inning, half] = [this.inning, this.state.half];
    const lead = this.lead + runs;
    if (inning >= 9 && half === "bottom" && lead > 0) return 1;
    if (baseOut === SIDE_RETIRED) return this.retired(turn, lead);
    if (turn >= this.horizon) return this.table.during(inning, half, lead, baseOut);
    const odds = (this.swings[turn] ??= this.fielded(swingOf(this.batter(turn), this.mound)));
    return this.swing(odds, "back", turn, baseOut, runs);
  }

  private swing(odds: SwingOdds, alignment: Alignment, turn: number, baseOut: BaseOut, runs: number): number {
    let sum = 0;
    let moved = 0;
    for (const step of transitionsFrom(baseOut, alignment)) {
      const chance = (odds[step.result] as number) * step.chance;
      if (chance === 0) continue;
      moved += chance;
      sum += chance * this.value(turn + step.batters, step.baseOut, runs + step.runs);
    }
    return moved > 0 ? sum / moved : this.table.during(this.inning, this.state.half, this.lead + runs, baseOut);
  }

  /** Batters who did not get their turn lead off the next inning, for better or worse. */
  private retired(turn: number, lead: number): number {
    const { inning } = this;
    const { half, fixture } = this.state;
    const chance = this.table.afterHalf(inning, half, lead);
    if (inning >= 9 || turn >= this.horizon) return chance;
    const regular = regularWorth(fixture.clubs[battingSide(this.state)]);
    let runs = 0;
    for (let next = turn; next < this.horizon; next++) runs += cardWorth(this.batter(next).card) - regular;
    runs *= 1 - pitcherShare(this.mound);
    const step = this.table.afterHalf(inning, half, lead + Math.sign(runs)) - chance;
    return chance + step * Math.min(1, Math.abs(runs));
  }
}
