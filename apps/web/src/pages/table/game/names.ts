import {
  type Answer,
  fieldingClub,
  type Batter,
  battingClub,
  type Club,
  type GameState,
  type Pitcher,
  type PlayerId,
  playerOf,
  type PlayerStatus,
  type Side,
} from "@hotcorner/rules";
import { BASE_NAMES, clubCalled, clubTitle, describeAnswer, shortName } from "@hotcorner/scorebook";

export function rangeName(top: number | null): string {
  return top === null ? "none" : `2-${top}`;
}

/** Such as "Combs on first, Ruth on third". */
export function whoIsOn(state: GameState): string {
  const runners = state.bases.flatMap((runner, index) =>
    runner ? [`${shortName(battingClub(state), runner.player)} on ${BASE_NAMES[index + 1]}`] : [],
  );
  return runners.join(", ") || "Bases empty";
}

/** An answer to the open prompt, in the words that its button uses. */
export function answerName(state: GameState, answer: Answer): string {
  if (answer.type === "changeLineup") return "Make these changes";
  const club = answer.type === "relieve" ? fieldingClub(state) : battingClub(state);
  return describeAnswer(answer, club, state.open?.chance);
}

export function managerName(state: GameState, side: Side): string {
  return state.seats[side]?.name ?? `The manager of the ${clubCalled(state.fixture.clubs, side)}`;
}

export function matchTitle({ fixture: { clubs } }: GameState): string {
  return `${clubTitle(clubs.visitor)} at ${clubTitle(clubs.home)}`;
}

/** The card that a player bats with. A two-way player uses his batter's card. */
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
