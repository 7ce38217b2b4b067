import type { Club, ClubStatus, PlayerId } from "@hotcorner/rules";
import type { OutReason } from "@hotcorner/scorebook";
import { restOf } from "./rest";
import { outingsAllowed, turnsAllowed } from "./usage";
import { workOf, type Workload } from "./workload";

interface Status {
  readonly out?: OutReason;
  readonly weary?: number;
}

/** However many are hurt or resting, a club can still dress this many. */
export const FEWEST = { batters: 10, pitchers: 3 };

/** A pitcher who started this share of his club's games as a batter is a two-way player. */
const TWO_WAY = 0.25;

/** Steps off the top of a pitcher's PB range. */
export const STEPS = { weary: 1, recalled: 2, unrested: 4 };

/** Calls men back, the injured last, until enough can play. */
function recall(
  status: Map<PlayerId, Status>,
  players: readonly { readonly id: PlayerId }[],
  fewest: number,
  as: Status,
): void {
  const out = players.filter(({ id }) => status.get(id)?.out !== undefined);
  const short = fewest - (players.length - out.length);
  if (short <= 0) return;
  const hurt = (id: PlayerId): number => Number(status.get(id)?.out === "injured");
  for (const { id } of out.sort((a, b) => hurt(a.id) - hurt(b.id)).slice(0, short)) status.set(id, as);
}

/** Who is out or weary on that day. With `limitOver`, part-timers get only their real share of that many games. */
export function statusOn(day: number, club: Club, workload: Workload, limitOver?: number): ClubStatus {
  const { batters, pitchers } = club;
  const status = new Map<PlayerId, Status>();
  const keepFromPitching = (pitcher: PlayerId, out: OutReason): void => {
    // A two-way player bats on his days off, so he is only kept from pitching well.
    const bats = batters.some(({ id, playingTime }) => id === pitcher && playingTime >= TWO_WAY);
    status.set(pitcher, bats ? { weary: STEPS.unrested } : { out });
  };
  for (const pitcher of pitchers) {
    const { outings, starts, reliefGames } = workOf(workload, pitcher.id);
    const rest = restOf(outings, day, club.style);
    if (rest !== "rested" && rest !== "weary") keepFromPitching(pitcher.id, rest);
    else if (limitOver && starts + reliefGames >= outingsAllowed(club, pitcher, limitOver)) {
      keepFromPitching(pitcher.id, "shareUsed");
    } else if (rest === "weary") status.set(pitcher.id, { weary: STEPS.weary });
  }
  if (limitOver) {
    for (const batter of batters) {
      const { turns, outings } = workOf(workload, batter.id);
      if (outings.length === 0 && turns >= turnsAllowed(batter, limitOver)) status.set(batter.id, { out: "shareUsed" });
    }
  }
  for (const [id, { hurtUntil }] of workload.players) {
    if (hurtUntil > workload.games) status.set(id, { out: "injured" });
  }
  recall(status, pitchers, FEWEST.pitchers, { weary: STEPS.recalled });
  recall(status, batters, FEWEST.batters, {});
  return Object.fromEntries(status);
}
