import {
  batterUp,
  battingSide,
  fieldingSide,
  POSITIONS,
  SIDES,
  type BySide,
  type Change,
  type GameEvent,
  type GameState,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { boxOf, fullName, RETROSHEET_NOTICE, scoreGame, type BoxScore, type ScoredStep } from "@hotcorner/scorebook";
import { plain, type IdRegistry, type CodedClub } from "./id-registry";
import { playText } from "./play-text";

/** Retrosheet's own marks for what is not known. Readers expect these records to be there. */
// prettier-ignore
const UNRECORDED = [
  "pitches,none", "temp,0", "winddir,unknown", "windspeed,-1", "fieldcond,unknown", "precip,unknown", "sky,unknown",
  "timeofgame,0", "attendance,0",
].map((record) => `info,${record}`);

/** One game's records, but for the id, date and number, which depend on the other games of the export. */
export class GameRecords {
  constructor(
    private readonly registry: IdRegistry,
    private readonly teams: BySide<CodedClub>,
  ) {}

  write(log: readonly GameEvent[]): string[] {
    const game = scoreGame(log);
    const box = boxOf(game, log);
    const { steps, created, state } = game;
    const starts = SIDES.flatMap((side) => steps.flatMap(({ event }) => this.starters(event, side)));
    const reason = state.result?.reason ?? "unfinished";
    return [
      `info,usedh,${created.switches.dh}`,
      ...(created.switches.autoRunner ? ["info,tiebreaker,2"] : []),
      ...(created.innings ? [`info,innings,${created.innings}`] : []),
      ...UNRECORDED,
      `info,wp,${this.decided(box, "W")}`,
      `info,lp,${this.decided(box, "L")}`,
      `info,save,${this.decided(box, "SV")}`,
      ...starts,
      ...this.plays(steps),
      `com,"Hot Corner game ${created.gameId.replace(/[^\w-]/g, "")}${reason === "played" ? "" : `: ${reason}`}"`,
      ...(created.real ? [`com,"${RETROSHEET_NOTICE.replaceAll('"', "'")}"`] : []),
      ...SIDES.flatMap((side) => box[side].pitching.map(({ id, ER }) => `data,er,${this.id(side, id)},${ER}`)),
    ];
  }

  private id(side: Side, player: PlayerId): string {
    return this.registry.idOf(this.teams[side], player);
  }

  private decided(box: BoxScore, decision: "W" | "L" | "SV"): string {
    const ids = SIDES.flatMap((side) =>
      box[side].pitching.filter((line) => line[decision]).map(({ id }) => this.id(side, id)),
    );
    return ids[0] ?? "";
  }

  private entry(record: "start" | "sub", side: Side, { player, slot, position }: Change): string {
    const name = plain(fullName(this.teams[side].club, player));
    const place = [SIDES.indexOf(side), slot === null ? 0 : slot + 1, POSITIONS.indexOf(position) + 1];
    return `${record},${this.id(side, player)},"${name}",${place.join(",")}`;
  }

  private starters(event: GameEvent, side: Side): string[] {
    if (event.type !== "LineupSet" || event.side !== side) return [];
    const { order, pitcher } = event.lineup;
    const starters: Change[] = order.map((spot, slot) => ({ ...spot, slot }));
    if (!order.some(({ position }) => position === "P")) starters.push({ player: pitcher, position: "P", slot: null });
    return starters.map((starter) => this.entry("start", side, starter));
  }

  /**
   * A reader charges the extra-innings runner to whoever is pitching when he appears, so he and any pinch runner for
   * him are held back until the inning's first play, after any new pitcher.
   */
  private plays(steps: readonly ScoredStep[]): string[] {
    const records: string[] = [];
    let placed: { readonly radj: string; readonly runners: ScoredStep[] } | null = null;
    let pinchingPitcher: { readonly side: Side; readonly change: Change } | null = null;
    for (const step of steps) {
      const { event, before, after } = step;
      // A pitcher who hit or ran for the DH is listed at P again when his club takes the field.
      if (event.type === "PinchHitterSent" || event.type === "PinchRunnerSent") {
        const { side, player, slot } = event;
        if (player === before.teams[side].pitcher) pinchingPitcher = { side, change: { player, slot, position: "P" } };
      } else if (event.type === "HalfInningStarted" && pinchingPitcher) {
        const { side, change } = pinchingPitcher;
        if (after.teams[side].pitcher !== null) records.push(this.play(after, "NP"), this.entry("sub", side, change));
        pinchingPitcher = null;
      }
      if (event.type === "HalfInningStarted" && event.placed !== undefined) {
        placed = { radj: `radj,${this.id(battingSide(after), event.placed)},2`, runners: [] };
      } else if (placed && event.type === "PinchRunnerSent") {
        placed.runners.push(step);
      } else if (placed && (event.type === "PlayMade" || step === steps.at(-1))) {
        const own = [...placed.runners.map((runner) => ({ ...runner, before })), step].flatMap((each) =>
          this.happenings(each),
        );
        records.push(placed.radj, ...(own.length > 0 ? own : [this.play(before, "NP")]));
        placed = null;
      } else {
        records.push(...this.happenings(step));
      }
    }
    return records;
  }

  private play(state: GameState, text: string): string {
    const side = battingSide(state);
    return `play,${state.inning},${SIDES.indexOf(side)},${this.id(side, batterUp(state))},??,,${text}`;
  }

  private happenings({ event, before, scored }: ScoredStep): string[] {
    const play = (text: string): string => this.play(before, text);
    switch (event.type) {
      case "PinchHitterSent":
        return [play("NP"), this.entry("sub", event.side, { ...event, position: "PH" })];
      case "PinchRunnerSent":
        return [play("NP"), this.entry("sub", event.side, { ...event, position: "PR" })];
      case "LineupChanged": {
        // A pitcher who enters the order goes first. Otherwise Chadwick loses a two-way DH who takes the field with him.
        const pitching = ({ player }: Change): number => Number(player === before.teams[event.side].pitcher);
        return event.changes
          .toSorted((a, b) => pitching(b) - pitching(a))
          .flatMap((change) => [play("NP"), this.entry("sub", event.side, change)]);
      }
      case "BattedOutOfTurn":
        return [`ladj,${SIDES.indexOf(event.side)},${event.slot + 1}`];
      case "RunnerCharged":
        return [`presadj,${this.id(fieldingSide(before), event.pitcher)},${event.base}`];
      case "PlayMade": {
        const text = scored && playText(scored);
        if (text) return [play(text)];
        const { removed, result } = event;
        if (!removed) return [];
        const name = plain(fullName(this.teams[removed.side].club, removed.player));
        return [play("NP"), `com,"${name} ${result === "ejection" ? "ejected" : "injured"}"`];
      }
      default:
        return [];
    }
  }
}
