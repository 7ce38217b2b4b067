/** Writes a real game as a log of our own events. */
import {
  battingSide,
  createGame,
  fieldingSide,
  opponent,
  RealGameRecorder,
  SIDES,
  type Base,
  type GameEvent,
  type GameState,
  type LineupSpot,
  type Side,
} from "@hotcorner/rules";
import { startingLineup, type Entry, type RealGame, type RealPlay } from "../reading/real-game";
import { playOf } from "./real-play";
import { sideInLog, type RealTable } from "./real-table";
import { Substitutions } from "./substitutions";

/** A game that the reader can follow, and our rules cannot. The message ends a sentence. */
export class BeyondTheRules extends Error {}

export class RealLog {
  private readonly created: readonly GameEvent[];
  private readonly recorder: RealGameRecorder;
  private readonly substitutions: Substitutions;
  /** The place of a substitute who was the extra-innings runner by the time that the record named one. */
  private runnerSlot: number | null = null;

  constructor(
    private readonly game: RealGame,
    private readonly table: RealTable,
  ) {
    const { events, state } = createGame({ gameId: game.id, commitment: "", ...table.matchup });
    this.created = events;
    this.recorder = new RealGameRecorder(state);
    this.substitutions = new Substitutions(this.recorder);
    for (const side of SIDES) this.setLineup(side);
    this.recorder.playBall();
  }

  get state(): GameState {
    return this.recorder.state;
  }

  get events(): GameEvent[] {
    return [...this.created, ...this.recorder.events];
  }

  /** Starts the play's half-inning, if it is the first. */
  approach({ inning, half, placed, substitutions, batting }: RealPlay): void {
    this.runnerSlot = null;
    if (inning === this.state.inning && half === this.state.half) return;
    if (!placed) return this.recorder.recordHalfInning({ type: "HalfInningStarted", inning, half });
    if (placed.base !== 2) throw new BeyondTheRules("its extra-innings runner does not start on second");
    const side = sideInLog(this.game, batting);
    const { order } = this.state.teams[side];
    let runner = this.idOf(side, placed.player);
    if (!order.some(({ player }) => player === runner)) {
      this.runnerSlot = substitutions.find(({ player }) => player === placed.player)?.slot ?? null;
      if (this.runnerSlot === null) throw new BeyondTheRules("its extra-innings runner is not in the lineup");
      runner = (order[this.runnerSlot] as LineupSpot).player;
    }
    this.recorder.recordHalfInning({ type: "HalfInningStarted", inning, half, placed: runner });
  }

  /** Makes the substitutions for a play, and brings its batter up. */
  prepare(play: RealPlay): void {
    const [batting, fielding] = [battingSide(this.state), fieldingSide(this.state)];
    const entries = play.substitutions.map((entry) => this.entryInLog(entry));
    const runs = ({ side, slot }: Entry): boolean => side === batting && slot !== null && slot === this.runnerSlot;
    this.substitutions.make(entries.map((entry) => (runs(entry) ? { ...entry, position: "PR", base: 2 } : entry)));
    this.substitutions.readyFor(this.idOf(batting, play.batter));
    if (this.state.teams[fielding].pitcher !== this.idOf(fielding, play.pitcher))
      throw new BeyondTheRules("a pitcher who had been replaced pitches on");
    play.bases.forEach((runner, at) => {
      const ours = this.state.bases[at];
      if (ours?.player !== (runner ? this.idOf(batting, runner.player) : undefined))
        throw new BeyondTheRules("a runner is changed without a substitution");
      const pitcher = runner && this.idOf(fielding, runner.pitcher);
      if (pitcher && pitcher !== ours?.pitcher && this.state.teams[fielding].pitched.includes(pitcher))
        this.recorder.record({ type: "RunnerCharged", base: (at + 1) as Base, pitcher });
    });
  }

  play(real: RealPlay): void {
    this.approach(real);
    this.prepare(real);
    const side = battingSide(this.state);
    const ids = { batter: (id: string) => this.idOf(side, id), pitcher: (id: string) => this.idOf(opponent(side), id) };
    this.recorder.recordPlay({ type: "PlayMade", batter: ids.batter(real.batter), draws: [], ...playOf(real, ids) });
    const { outs, bases } = this.state;
    if (outs === 3) this.recorder.record({ type: "HalfInningEnded", left: bases.filter(Boolean).length });
  }

  end(): void {
    const { info, called, lastSubstitutions } = this.game;
    this.substitutions.make(lastSubstitutions.map((entry) => this.entryInLog(entry)));
    const { score } = this.state;
    const winner = SIDES.find((side) => score[side] > score[opponent(side)]) ?? null;
    const named = (side: Side, field: string): string | undefined => this.table.ids[side].get(info.get(field) ?? "");
    const decisions = winner && { W: named(winner, "wp"), L: named(opponent(winner), "lp"), SV: named(winner, "save") };
    const official = { ...(called && { called }), ...(decisions?.W && { decisions }) };
    this.recorder.record({ type: "GameEnded", reason: "played", winner, score, ...official });
  }

  private idOf(side: Side, id: string): string {
    return this.table.ids[side].get(id) ?? id;
  }

  private entryInLog(entry: Entry): Entry {
    const side = sideInLog(this.game, entry.side);
    return { ...entry, side, player: this.idOf(side, entry.player) };
  }

  private setLineup(side: Side): void {
    const starting = startingLineup(this.game, sideInLog(this.game, side));
    const order = starting.order.map(({ player, position }) => ({ player: this.idOf(side, player), position }));
    const pitcher = this.idOf(side, starting.pitcher.player);
    const roster = [...new Set(this.table.ids[side].values())];
    this.recorder.record({ type: "LineupSet", side, lineup: { order, pitcher }, roster });
  }
}
