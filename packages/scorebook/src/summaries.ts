/** Where a game, a series or a league stands, in words, from its summary alone. */
import { opponent, type BySide, type GameState, type Side } from "@hotcorner/rules";
import { clubTitle, inningName, type NamedClub } from "./names";

type Status = "open" | "live" | "over";

interface GameOutline extends Pick<GameState, "inning" | "half" | "result"> {
  readonly status: Status;
}

interface SeriesOutline {
  readonly status: Status;
  readonly clubs: BySide<NamedClub>;
  readonly managers: BySide<{ readonly name: string } | null>;
  readonly wins: BySide<number>;
  readonly winner: Side | null;
  readonly calledOff: boolean;
}

/** Where a game stands, such as "Top of the 5th" or "Final, 11 innings". */
export function gameStage({ status, inning, half, result }: GameOutline): string {
  if (status === "open") return "Waiting for an opponent";
  if (!result) return inning ? inningName(inning, half) : "Setting lineups";
  if (result.reason === "played") return inning > 9 ? `Final, ${inning} innings` : "Final";
  return result.winner
    ? { resigned: "Resigned", claimed: "Claimed", abandoned: "Abandoned" }[result.reason]
    : "Called off";
}

/** When a club plays itself, only its manager tells the two apart. */
export function sideTitle({ clubs, managers }: SeriesOutline, side: Side): string {
  const mirrored = clubTitle(clubs.home) === clubTitle(clubs.visitor);
  return clubTitle(clubs[side]) + (mirrored ? ` (${managers[side]?.name ?? "open seat"})` : "");
}

/** Such as "1975 Cincinnati Reds lead 2-1". */
export function standing(series: SeriesOutline): string {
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

const LEAGUE_STAGES = {
  forming: "Forming",
  drafting: "Drafting",
  season: "Regular season",
  playoffs: "Play-offs",
  over: "Season over",
} as const;

export function stageInBrief(status: keyof typeof LEAGUE_STAGES): string {
  return LEAGUE_STAGES[status];
}
