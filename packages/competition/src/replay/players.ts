import {
  figureIn,
  LEADER_CATEGORIES,
  leadersIn,
  type LeaderCategory,
  type PlayerLines,
  type StatLine,
} from "@hotcorner/scorebook/leaders";
import { rounded } from "./rates";
import type { RealPlayer } from "./real";
import { battingIn, pitchingIn, type Tally } from "./tally";

/** A player's average replay, beside his real season. */
export interface PlayerReport extends PlayerLines {
  readonly id: string;
  readonly name: string;
  readonly clubs: readonly string[];
  readonly real: PlayerLines;
}

export function playerReports(tally: Tally, real: ReadonlyMap<string, RealPlayer>, repeat: number): PlayerReport[] {
  const perReplay = (counts: Readonly<Record<string, number>>): StatLine =>
    counts.G ? Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, rounded(count / repeat)])) : {};
  return [...real].map(([id, { name, clubs, batting, pitching }]) => ({
    id,
    name,
    clubs,
    batting: perReplay(battingIn(tally, id)),
    pitching: perReplay(pitchingIn(tally, id)),
    real: { batting, pitching },
  }));
}

export interface Leader extends Pick<PlayerReport, "id" | "name" | "clubs"> {
  readonly simulated: number;
  readonly real: number | null;
}

const LISTED = 5;

/** Both leagues together. `games` is the length of a club's season. */
export function leadersOf(players: readonly PlayerReport[], games: number): Record<LeaderCategory, Leader[]> {
  const listOf = (category: LeaderCategory): Leader[] =>
    leadersIn(category, players, games)
      .slice(0, LISTED)
      .map(({ player: { id, name, clubs, real }, figure }) => {
        const really = figureIn(category, real);
        return { id, name, clubs, simulated: rounded(figure), real: really === null ? null : rounded(really) };
      });
  return Object.fromEntries(LEADER_CATEGORIES.map((name) => [name, listOf(name)])) as Record<LeaderCategory, Leader[]>;
}
