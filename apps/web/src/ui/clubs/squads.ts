import type { Batter, Club, Pitcher, PlayerId } from "@hotcorner/rules";

export interface Squad {
  readonly title: string;
  readonly players: readonly (Batter | Pitcher)[];
}

/** Every card of a club, once, grouped as a manager lays them out. The last group does not usually dress. */
export function squads(club: Club): Squad[] {
  const left = new Set([...club.batters, ...club.pitchers]);
  const take = (from: readonly (Batter | Pitcher)[], ids: readonly PlayerId[]): (Batter | Pitcher)[] =>
    ids.flatMap((id) => from.filter((player) => player.id === id && left.delete(player)));
  const order = club.orders[club.dh ? "withDh" : "withoutDh"].map(({ player }) => player);
  return [
    { title: "Lineup", players: take(club.batters, order) },
    { title: "Bench", players: take(club.batters, club.roster) },
    { title: "Rotation", players: take(club.pitchers, club.rotation) },
    { title: "Bullpen", players: take(club.pitchers, club.roster) },
    { title: "Reserves", players: [...left] },
  ];
}
