/** Counts by their names in the box score. One that was not kept is absent. */
export type StatLine = Readonly<Record<string, number | undefined>>;

export interface PlayerLines {
  readonly batting: StatLine;
  readonly pitching: StatLine;
}

interface Category {
  readonly kind: "batting" | "pitching";
  readonly value: (line: StatLine) => number | undefined;
  /** The count that a player needs enough of to be ranked. */
  readonly qualifies?: keyof typeof QUALIFYING;
  readonly lowestLeads?: true;
}

function per(top: string, bottom: string, scale = 1): Category["value"] {
  return (line) => (line[top] !== undefined && line[bottom] ? (scale * line[top]) / line[bottom] : undefined);
}

/** What a batting or pitching champion needs for each of his club's games, by rule 9.22. */
export const QUALIFYING = { PA: 3.1, outs: 3 } as const;

const CATEGORIES = {
  AVG: { kind: "batting", value: per("H", "AB"), qualifies: "PA" },
  HR: { kind: "batting", value: (line) => line.HR },
  RBI: { kind: "batting", value: (line) => line.RBI },
  SB: { kind: "batting", value: (line) => line.SB },
  W: { kind: "pitching", value: (line) => line.W },
  ERA: { kind: "pitching", value: per("ER", "outs", 27), qualifies: "outs", lowestLeads: true },
  SO: { kind: "pitching", value: (line) => line.SO },
  SV: { kind: "pitching", value: (line) => line.SV },
} as const satisfies Record<string, Category>;

export type LeaderCategory = keyof typeof CATEGORIES;

export const LEADER_CATEGORIES = Object.keys(CATEGORIES) as readonly LeaderCategory[];

export const LEADER_TITLES: Readonly<Record<LeaderCategory, string>> = {
  AVG: "Batting average",
  HR: "Home runs",
  RBI: "Runs batted in",
  SB: "Stolen bases",
  W: "Wins",
  ERA: "Earned run average",
  SO: "Strikeouts",
  SV: "Saves",
};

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
      const tooFew = qualifies && (player[kind][qualifies] ?? 0) < Math.round(QUALIFYING[qualifies] * games);
      return figure === null || tooFew ? [] : [{ player, figure }];
    })
    .sort((a, b) => (lowestLeads ? a.figure - b.figure : b.figure - a.figure));
}
