/**
 * A real game's substitutions, as our own events. The record lists each change as it was announced, and may name a
 * new fielder while his club is at bat. Ours are made in the field, so such a change waits until then.
 */
import {
  battingSide,
  batterUp,
  FIELD_POSITIONS,
  fieldingSide,
  isPinch,
  type Base,
  type BySide,
  type Change,
  type LineupSpot,
  type PlayerId,
  type RealGameRecorder,
  type Side,
  type Team,
} from "@hotcorner/rules";
import type { Entry } from "../reading/real-game";

/** Whether `entry` takes the place in the order, or the mound, that an earlier one of the group has just filled. */
function displaces(entry: Entry, group: readonly Entry[]): boolean {
  const same = (other: Entry): boolean =>
    other.slot === entry.slot || (other.position === "P" && entry.position === "P");
  return group.some((other) => same(other) && other.player !== entry.player);
}

/** Entries here have the ids on the cards, and the sides of the log. */
export class Substitutions {
  private readonly waiting: BySide<Entry[]> = { visitor: [], home: [] };

  constructor(private readonly recorder: RealGameRecorder) {}

  /** Those announced before one play, and any that waited for the club that is now in the field. */
  make(entries: readonly Entry[]): void {
    const fielding = fieldingSide(this.recorder.state);
    let group: Entry[] = [];
    for (const entry of [...this.waiting[fielding].splice(0), ...entries]) {
      const pinch = entry.side !== fielding && isPinch(entry.position);
      if (pinch || (entry.side === fielding && displaces(entry, group))) {
        this.changeField(group);
        group = [];
      }
      if (pinch) this.pinch(entry);
      else if (entry.side === fielding) group.push(entry);
      else this.waiting[entry.side].push(entry);
    }
    this.changeField(group);
  }

  /** Brings this man up, whoever was due, and sees that every position is manned. */
  readyFor(batter: PlayerId): void {
    const side = battingSide(this.recorder.state);
    const slotOf = (): number => this.team(side).order.findIndex(({ player }) => player === batter);
    if (slotOf() < 0) {
      const listed = this.waiting[side].findLast(({ player }) => player === batter);
      this.sendUp(batter, listed?.slot ?? this.team(side).up);
    }
    if (batterUp(this.recorder.state) !== batter)
      this.recorder.record({ type: "BattedOutOfTurn", side, slot: slotOf() });
    this.changeField(this.unrecordedMoves());
  }

  private team(side: Side): Team {
    return this.recorder.state.teams[side];
  }

  private sendUp(player: PlayerId, slot: number, base?: Base): void {
    const side = battingSide(this.recorder.state);
    const replaces = (this.team(side).order[slot] as LineupSpot).player;
    if (replaces === player) return;
    const pinch = { side, player, slot, replaces };
    this.recorder.record(base ? { type: "PinchRunnerSent", ...pinch, base } : { type: "PinchHitterSent", ...pinch });
  }

  private pinch({ player, side, slot, base }: Entry): void {
    if (slot === null) return;
    const waiting = this.waiting[side];
    // A man who was named for this place is used up, though he never played.
    const passedOver = waiting.filter((entry) => entry.slot === slot);
    for (const entry of passedOver) waiting.splice(waiting.indexOf(entry), 1);
    if (!base) for (const entry of passedOver) this.sendUp(entry.player, slot);
    const runner = base && this.recorder.state.bases[base - 1]?.player;
    this.sendUp(player, slot, runner === this.team(side).order[slot]?.player ? base : undefined);
  }

  private changeField(entries: readonly Pick<Entry, "player" | "slot" | "position">[]): void {
    const { state } = this.recorder;
    const side = fieldingSide(state);
    const team = this.team(side);
    const latest = new Map(entries.map((entry) => [entry.slot, entry]));
    const changes = [...latest.values()].flatMap(({ player, slot, position: listed }): Change | [] => {
      if (slot === null) {
        const relieves = listed === "P" && player !== team.pitcher;
        return relieves ? { player, position: listed, slot, replaces: state.outings[side]?.pitcher } : [];
      }
      const was = team.order[slot] as LineupSpot;
      const position = was.position === "DH" && isPinch(listed) ? "DH" : listed;
      if (was.player !== player) return { player, position, slot, replaces: was.player };
      return was.position === position ? [] : { player, position, slot };
    });
    if (changes.length === 0) return;
    this.recorder.record({ type: "LineupChanged", side, changes });
    const { pitcher } = this.team(side);
    if (pitcher !== null && pitcher !== state.outings[side]?.pitcher) this.recorder.changePitcher(side);
  }

  /** Where the record leaves a position empty, it goes to a man who has none, or who shares one. */
  private unrecordedMoves(): Change[] {
    const { order } = this.team(fieldingSide(this.recorder.state));
    const empty = FIELD_POSITIONS.slice(1).filter((position) => !order.some((spot) => spot.position === position));
    const spare = order.flatMap(({ player, position }, slot) =>
      isPinch(position) || order.findIndex((spot) => spot.position === position) < slot ? { player, slot } : [],
    );
    return spare.flatMap((man, at) => (empty[at] ? { ...man, position: empty[at] } : []));
  }
}
