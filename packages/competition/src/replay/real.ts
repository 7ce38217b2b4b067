import type { ClubLibrary, Season } from "@hotcorner/cards";

export interface RealPlayer {
  readonly name: string;
  readonly clubs: string[];
  /** Added up over his clubs. A count that the season did not record is absent. */
  readonly batting: Record<string, number>;
  readonly pitching: Record<string, number>;
}

function addLine(total: Record<string, number>, line: object | undefined): void {
  for (const [column, count] of Object.entries(line ?? {})) {
    const name = column === "IPouts" ? "outs" : column;
    if (typeof count === "number") total[name] = count + (total[name] ?? 0);
  }
}

/** Everyone who has a card that season, with what he really did. */
export function realPlayers(library: ClubLibrary, season: Season): Map<string, RealPlayer> {
  const players = new Map<string, RealPlayer>();
  for (const { club } of season.clubs) {
    const statistics = library.statistics(club.id);
    for (const { id, name } of [...club.batters, ...club.pitchers]) {
      const player = players.get(id) ?? { name, clubs: [], batting: {}, pitching: {} };
      if (player.clubs.includes(club.id)) continue;
      players.set(id, player);
      player.clubs.push(club.id);
      for (const kind of ["batting", "pitching"] as const) {
        const lines: readonly { readonly id: string }[] = statistics?.[kind] ?? [];
        addLine(
          player[kind],
          lines.find((line) => line.id === id),
        );
      }
    }
  }
  return players;
}

/** The winning share that runs and runs allowed predict, with the exponent that Baseball-Reference uses. */
export function pythagoreanShare(runs: number, allowed: number): number {
  return 1 / (1 + (allowed / runs) ** 1.83);
}

/** Pearson's; null if either figure is the same for all. */
export function correlation(pairs: readonly (readonly [number, number])[]): number | null {
  const mean = (of: (pair: readonly [number, number]) => number): number =>
    pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([each]) => each), mean(([, each]) => each)];
  const spread = Math.sqrt(mean(([each]) => (each - x) ** 2) * mean(([, each]) => (each - y) ** 2));
  return spread > 0 ? mean(([one, other]) => (one - x) * (other - y)) / spread : null;
}
