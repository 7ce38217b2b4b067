import {
  ranked,
  ROSTER_LIMIT,
  usualLineup,
  type Answer,
  type Club,
  type ClubStatus,
  type Pitcher,
  type PlayerId,
} from "@hotcorner/rules";
import type { Random } from "@hotcorner/manager";
import { statusOn } from "../games/availability";
import type { ClubReport } from "../games/report";
import { NO_WORKLOAD, workloadAfter, workOf } from "../games/workload";
import { PlayingTime } from "./playing-time";

const GAMES_BETWEEN_DAYS_OFF = 7;

/** A reliever this many games ahead of his real pace is left out, unless the bullpen would be short. */
const AHEAD_OF_PACE = 1;

/** A closer dresses even when he is ahead: by this many games if all his games were saves. */
const CLOSERS_CALL = 12;

/** One club through a season: who starts, who dresses and who needs rest. */
export class Clubhouse {
  private workload = NO_WORKLOAD;
  private readonly playingTime: PlayingTime;
  private readonly real: { readonly starts: number; readonly reliefGames: number };
  /** A head start for each pitcher, so that aces do not always meet and a one-game man pitches in some replays. */
  private readonly headStarts: ReadonlyMap<PlayerId, number>;

  constructor(
    readonly club: Club,
    private readonly dh: boolean,
    random: Random,
  ) {
    this.playingTime = new PlayingTime(club, dh, random);
    const total = (count: "starts" | "reliefGames"): number =>
      club.pitchers.reduce((sum, pitcher) => sum + pitcher[count], 0) || 1;
    this.real = { starts: total("starts"), reliefGames: total("reliefGames") };
    this.headStarts = new Map(club.pitchers.map(({ id }) => [id, random()]));
  }

  today(): { readonly status: ClubStatus; readonly lineup: Answer } {
    const status = statusOn(this.day, this.club, this.workload);
    const fit = this.club.pitchers.filter(({ id }) => !status[id]?.out);
    const starter = (ranked(fit, (each) => this.startsOwed(each, status))[0] as Pitcher).id;
    const order = this.playingTime.order(starter, status, (id) => workOf(this.workload, id).turns);
    if (!this.dh) order.push({ player: starter, position: "P" });
    if (order.length < 9) return { status, lineup: { type: "setLineup", ...usualLineup(this.club, this.dh, status) } };
    const dressed = new Set([starter, ...order.map(({ player }) => player), ...this.bullpen(fit, starter, status)]);
    // The starters who are resting hold places on a real roster too.
    const places = Math.min(ROSTER_LIMIT, Math.max(dressed.size + 4, ROSTER_LIMIT - this.club.rotation.length));
    for (const id of this.playingTime.reserves(status)) if (dressed.size < places) dressed.add(id);
    return { status, lineup: { type: "setLineup", lineup: { order, pitcher: starter }, roster: [...dressed] } };
  }

  played(report: ClubReport): void {
    this.workload = workloadAfter(this.workload, this.day, report);
  }

  private get day(): number {
    const { games } = this.workload;
    return games + Math.floor(games / GAMES_BETWEEN_DAYS_OFF);
  }

  /** How many starts he is behind his real pace. */
  private startsOwed({ id, starts }: Pitcher, status: ClubStatus): number {
    if (starts === 0) return -Infinity;
    const due = (starts * (this.workload.games + 1)) / this.real.starts + (this.headStarts.get(id) as number);
    return due - workOf(this.workload, id).starts - 3 * (status[id]?.weary ?? 0);
  }

  private bullpen(fit: readonly Pitcher[], starter: PlayerId, status: ClubStatus): PlayerId[] {
    const { pitchers, style } = this.club;
    const used = pitchers.reduce((sum, { id }) => sum + workOf(this.workload, id).reliefGames, style.pitchers - 1);
    const owed = ({ id, reliefGames, saveRate = 0 }: Pitcher): number =>
      reliefGames === 0
        ? -1e6
        : (reliefGames * used) / this.real.reliefGames +
          CLOSERS_CALL * saveRate -
          workOf(this.workload, id).reliefGames -
          (status[id]?.weary ?? 0);
    const fewest = Math.round(style.pitchers + 2.5);
    return ranked(
      fit.filter(({ id }) => id !== starter),
      owed,
    )
      .filter((pitcher, place) => place < fewest || (place < fewest + 2 && owed(pitcher) > -AHEAD_OF_PACE))
      .map(({ id }) => id);
  }
}
