import { AVERAGE_PITCHER } from "./average";
import { layCard, PITCHER_RESULTS } from "./card";
import type { Batter, Batting, Club, Fielding, LineupSpot, PbRange, Pitcher, Player, PlayerId, Source } from "./club";
import { positionOf, type Fielder, type FieldPosition } from "./positions";
import { battingSide, fieldingSide, type GameState } from "./state";

interface Directory {
  readonly batters: ReadonlyMap<PlayerId, Batter>;
  readonly pitchers: ReadonlyMap<PlayerId, Pitcher>;
  readonly emergency: Map<PlayerId, Pitcher>;
}

const directories = new WeakMap<Club, Directory>();

function directoryOf(club: Club): Directory {
  let directory = directories.get(club);
  if (!directory) {
    directory = {
      batters: new Map(club.batters.map((batter) => [batter.id, batter])),
      pitchers: new Map(club.pitchers.map((pitcher) => [pitcher.id, pitcher])),
      emergency: new Map(),
    };
    directories.set(club, directory);
  }
  return directory;
}

export function isBatter(club: Club, id: PlayerId): boolean {
  return directoryOf(club).batters.has(id);
}

export function isPitcher(club: Club, id: PlayerId): boolean {
  return directoryOf(club).pitchers.has(id);
}

export function isOnClub(club: Club, id: PlayerId): boolean {
  return isBatter(club, id) || isPitcher(club, id);
}

/** A two-way player is found as a batter. */
export function playerOf(club: Club, id: PlayerId): Batter | Pitcher {
  const { batters, pitchers } = directoryOf(club);
  const player = batters.get(id) ?? pitchers.get(id);
  if (!player) throw new RangeError(`${club.name} has no player "${id}".`);
  return player;
}

export function battingOf(club: Club, id: PlayerId): Batting {
  const player = playerOf(club, id);
  return "batting" in player ? player.batting : player;
}

/** Reading: any position player can take the mound, with this card. */
export const EMERGENCY_PITCHING = {
  card: layCard(PITCHER_RESULTS, { "1BF": 1, "1B7": 5, "1B8": 5, "1B9": 4, K: 3, W: 11, WP: 2, Out: 33 }),
  pb: "2-4",
  era: 9,
  sr: 3,
  rr: 3,
  poe: 8,
  bf: 6,
  bfRelief: 6,
} as const;

export function pitchingOf(club: Club, id: PlayerId): Pitcher {
  const { pitchers, emergency } = directoryOf(club);
  let pitcher = pitchers.get(id) ?? emergency.get(id);
  if (!pitcher) {
    const { name, throws, fielding } = playerOf(club, id);
    pitcher = { ...AVERAGE_PITCHER, ...EMERGENCY_PITCHING, id, name, throws, fielding, batting: battingOf(club, id) };
    emergency.set(id, pitcher);
  }
  return pitcher;
}

export function topOf(range: PbRange): number {
  return Number(range.slice(2));
}

function ratingAt(club: Club, id: PlayerId, position: FieldPosition): Fielding | undefined {
  const { batters, pitchers } = directoryOf(club);
  return batters.get(id)?.fielding[position] ?? pitchers.get(id)?.fielding[position];
}

export function playsAt(club: Club, id: PlayerId, position: FieldPosition): boolean {
  return ratingAt(club, id, position) !== undefined;
}

/** Out of position is E10, with the least range and the weakest arm. */
export function fieldingAt(club: Club, id: PlayerId, position: FieldPosition): Fielding {
  const rating = ratingAt(club, id, position);
  if (rating) return rating;
  if (position === "C") return { e: 10, range: 5, arm: "TC" };
  return position.endsWith("F") ? { e: 10, range: 5, arm: "T2" } : { e: 10, range: 5 };
}

export const AVERAGE_RANGE = 3;

export function rangeOf(fielding: Fielding): number {
  return fielding.range ?? AVERAGE_RANGE;
}

export function sourceOf(club: Club, player: Player): Source {
  return player.source ?? { club: club.id, year: club.year, league: club.league, custom: club.custom === true };
}

/** Who is at that place in the field. The defence must be legal, as it is for every play. */
export function fielderOf(state: GameState, fielder: Fielder): PlayerId {
  const team = state.teams[fieldingSide(state)];
  if (fielder === 1) return team.pitcher as PlayerId;
  const position = positionOf(fielder);
  return (team.order.find((spot) => spot.position === position) as LineupSpot).player;
}

export function gloveOf(state: GameState, fielder: Fielder): Fielding {
  return fieldingAt(fieldingClub(state), fielderOf(state, fielder), positionOf(fielder));
}

export function battingClub(state: GameState): Club {
  return state.fixture.clubs[battingSide(state)];
}

export function fieldingClub(state: GameState): Club {
  return state.fixture.clubs[fieldingSide(state)];
}
