/** Counts by their names in the box score. One that was not kept is absent. */
export type StatLine = Readonly<Record<string, number | undefined>>;

export interface PlayerLines {
  readonly batting: StatLine;
  readonly pitching: StatLine;
}

interface Category {
  readonly kind: "batting" | "pitching";
  readonly value: (line: StatLine) => number | undefined;
  /** What a player needs, for each of his club's games, to be ranked. */
  readonly qualifies?: readonly [count: string, perGame: number];
  readonly lowestLeads?: true;
}

function per(top: string, bottom: string, scale = 1): Category["value"] {
  return (line) => (line[top] !== undefined && line[bottom] ? (scale * line[top]) / line[bottom] : undefined);
}

const CATEGORIES = {
  AVG: { kind: "batting", value: per("H", "AB"), qualifies: ["PA", 3.1] },
  HR: { kind: "batting", value: (line) => line.HR },
  RBI: { kind: "batting", value: (line) => line.RBI },
  SB: { kind: "batting", value: (line) => line.SB },
  W: { kind: "pitching", value: (line) => line.W },
  ERA: { kind: "pitching", value: per("ER", "outs", 27), qualifies: ["outs", 3], lowestLeads: true },
  SO: { kind: "pitching", value: (line) => line.SO },
  SV: { kind: "pitching", value: (line) => line.SV },
} as const satisfies Record<string, Category>;

export type LeaderCategory = keyof typeof CATEGORIES;

export const LEADER_CATEGORIES = Object.keys(CATEGORIES) as readonly LeaderCategory[];

/** Null where he has none, such as a batting average with no at-bats. */
export function figureIn(category: LeaderCategory, player: PlayerLines): number | null {
  const { kind, value } = CATEGORIES[category];
  return value(player[kind]) ?? null;
}

/** Everyone who qualifies over a season of so many games, best first. Players who are level keep their order. */
export function leadersIn<Player extends PlayerLines>(
  category: LeaderCategory,
  players: readonly Player[],
  games: number,
): { readonly player: Player; readonly figure: number }[] {
  const { kind, qualifies, lowestLeads }: Category = CATEGORIES[category];
  return players
    .flatMap((player) => {
      const figure = figureIn(category, player);
      const tooFew = qualifies && (player[kind][qualifies[0]] ?? 0) < Math.round(qualifies[1] * games);
      return figure === null || tooFew ? [] : [{ player, figure }];
    })
    .sort((a, b) => (lowestLeads ? a.figure - b.figure : b.figure - a.figure));
}
