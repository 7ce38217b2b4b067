import {
  type Batter,
  battingClub,
  type Club,
  type Defense,
  type GameState,
  type Pitcher,
  type PlayerId,
  playerOf,
  type PlayerStatus,
  type Side,
} from "@hotcorner/rules";
import { clubTitle, surname } from "@hotcorner/scorebook";

export const BASE_NAMES = ["the plate", "first", "second", "third", "home"] as const;

export const INFIELD_NAMES = { back: "Infield Back", in: "Infield In", corners: "Corners In" } as const;

export function stanceName({ infield = "back", guardLine }: Defense): string {
  return guardLine ? "Guarding the line" : INFIELD_NAMES[infield];
}

export function defenseName(defense: Defense): string {
  if (defense.intentionalWalk) return "Intentional walk";
  return stanceName(defense) + (defense.pitchAround ? `, pitching around (${defense.pitchAround})` : "");
}

export function rangeName(top: number | null): string {
  return top === null ? "none" : `2-${top}`;
}

export function lastName(club: Club, id: PlayerId): string {
  return surname(playerOf(club, id).name);
}

/** Such as "Combs on first, Ruth on third". */
export function whoIsOn(state: GameState): string {
  const runners = state.bases.flatMap((runner, index) =>
    runner ? [`${lastName(battingClub(state), runner.player)} on ${BASE_NAMES[index + 1]}`] : [],
  );
  return runners.join(", ") || "Bases empty";
}

export function managerName(state: GameState, side: Side): string {
  return state.seats[side]?.name ?? "your opponent";
}

export function matchTitle({ fixture: { clubs } }: GameState): string {
  return `${clubTitle(clubs.visitor)} at ${clubTitle(clubs.home)}`;
}

/** Whoever holds the card that a player bats with: a two-way player's is among the batters. */
export function atBat(club: Club, id: PlayerId): Batter | Pitcher {
  return club.batters.find((batter) => batter.id === id) ?? (playerOf(club, id) as Pitcher);
}

export function statusOf(state: GameState, side: Side, id: PlayerId): PlayerStatus {
  const status = state.fixture.status[side];
  return (Object.hasOwn(status, id) && status[id]) || {};
}

export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return `${(100 * share).toFixed(1).replace(/\.0$/, "")}%`;
}

/** A change in win expectancy, in points. */
export function signed(share: number): string {
  const points = Math.abs(100 * share).toFixed(1);
  return points === "0.0" ? "±0.0" : `${share > 0 ? "+" : "−"}${points}`;
}
