import type { SeriesSummary } from "@hotcorner/protocol";
import { opponent, type Side } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";

/** When a club plays itself, only its manager tells the two apart. */
export function sideTitle({ clubs, managers }: SeriesSummary, side: Side): string {
  const mirrored = clubTitle(clubs.home) === clubTitle(clubs.visitor);
  return clubTitle(clubs[side]) + (mirrored ? ` (${managers[side]?.name ?? "open seat"})` : "");
}

/** Such as "1975 Cincinnati Reds lead 2-1". */
export function standing(series: SeriesSummary): string {
  const { status, wins, winner } = series;
  if (status === "open") return "Waiting for an opponent";
  const over = status === "over";
  const leader = winner ?? (wins.home > wins.visitor ? "home" : "visitor");
  const count = `${wins[leader]}-${wins[opponent(leader)]}`;
  if (series.calledOff) return wins.home + wins.visitor ? `Called off at ${count}` : "Called off";
  if (!winner && wins.home === wins.visitor)
    return over ? `Ended level at ${count}` : wins.home ? `Tied ${count}` : "Game 1";
  return `${sideTitle(series, leader)} ${over ? "win" : "lead"} ${count}`;
}
