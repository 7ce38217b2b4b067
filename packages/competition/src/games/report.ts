import { playedEvents, playerOf, SIDES, type Club, type GameEvent, type PlayerId, type Side } from "@hotcorner/rules";
import { BATTING_COUNTS, boxScore, PITCHING_COUNTS, type BoxScore, type ClubLines } from "@hotcorner/scorebook";
import { z } from "zod";

const count = z.int().min(0);

/** A player's line in the box score. Counts of 0 are left out, which makes a report a third of the size. */
function line<Count extends string>(counts: readonly Count[]): z.ZodType<Line<Count>> {
  const shape = Object.fromEntries(counts.map((name) => [name, count.optional()]));
  return z.object({ ...shape, id: z.string() }) as z.ZodType as z.ZodType<Line<Count>>;
}

type Line<Count extends string> = { id: PlayerId } & { [Name in Count]?: number };

const clubReport = z.object({
  R: count,
  H: count,
  E: count,
  batting: z.array(line(BATTING_COUNTS)),
  pitching: z.array(line(PITCHING_COUNTS)),
  /** Those who took the mound. A starter who was named but never pitched has a line and no outing. */
  outings: z.array(z.object({ pitcher: z.string(), starter: z.boolean(), batters: count })),
  /** How many more games each misses. */
  injuries: z.array(z.object({ player: z.string(), games: count })),
});

/** All that a competition needs of a finished game, so that it never opens the game's log. */
export const gameReport = z.object({
  gameId: z.string(),
  /** How it ended, as in the game's GameEnded. */
  reason: z.string(),
  winner: z.enum(SIDES).nullable(),
  visitor: clubReport,
  home: clubReport,
});

export type ClubReport = z.infer<typeof clubReport>;
export type GameReport = z.infer<typeof gameReport>;

function withoutZeros<Count extends string>(
  counts: readonly Count[],
  full: { readonly id: PlayerId } & Readonly<Record<Count, number>>,
): Line<Count> {
  const kept: Record<string, PlayerId | number> = { id: full.id };
  for (const name of counts) if (full[name] > 0) kept[name] = full[name];
  return kept as Line<Count>;
}

function reportOn(side: Side, box: BoxScore, events: readonly GameEvent[]): ClubReport {
  const { R, H, E, batting, pitching } = box[side];
  const entered = new Map<PlayerId, boolean>();
  const injuries: ClubReport["injuries"] = [];
  for (const event of events) {
    if (event.type === "PitcherEntered" && event.side === side && !entered.has(event.pitcher)) {
      entered.set(event.pitcher, event.starter);
    } else if (event.type === "PlayMade" && event.removed?.side === side && event.removed.games > 0) {
      injuries.push({ player: event.removed.player, games: event.removed.games });
    }
  }
  return {
    R,
    H,
    E,
    batting: batting.map((each) => withoutZeros(BATTING_COUNTS, each)),
    pitching: pitching.map((each) => withoutZeros(PITCHING_COUNTS, each)),
    outings: [...entered].map(([pitcher, starter]) => {
      return { pitcher, starter, batters: pitching.find(({ id }) => id === pitcher)?.BF ?? 0 };
    }),
    injuries,
  };
}

/** The report of a game that has ended, in whatever way. */
export function reportOf(log: readonly GameEvent[]): GameReport {
  const box = boxScore(log);
  if (box.ending === null) throw new RangeError(`Game ${box.gameId} has not ended, so it has no report.`);
  const events = playedEvents(log);
  return {
    gameId: box.gameId,
    reason: box.ending,
    winner: box.winner,
    visitor: reportOn("visitor", box, events),
    home: reportOn("home", box, events),
  };
}

export type NameOf = (player: PlayerId) => string;

/** A report's lines with the players' names, as totals take them. */
export function linesNamedBy(nameOf: NameOf, { R, H, E, batting, pitching }: ClubReport): ClubLines {
  const named = <Line extends { id: string }>(line: Line): Line & { name: string } => {
    return { name: nameOf(line.id), ...line };
  };
  return { R, H, E, batting: batting.map(named), pitching: pitching.map(named) };
}

export function namedLines(club: Club, report: ClubReport): ClubLines {
  return linesNamedBy((id) => playerOf(club, id).name, report);
}

/** A player in the report who is not the team's, if there is one. */
export function strangerIn(report: ClubReport, belongs: (player: PlayerId) => boolean): PlayerId | undefined {
  return [...report.batting, ...report.pitching].find(({ id }) => !belongs(id))?.id;
}
