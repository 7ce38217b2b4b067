import type { ClubLibrary, PlayerCard } from "@hotcorner/cards";
import type { SeasonReply, SeasonsReply } from "@hotcorner/protocol";
import { clubsOfSeason, seasonsIn } from "./seasons";
import { library } from "./worker-library";

export function club(id: string): ReturnType<ClubLibrary["club"]> {
  return library.club(id);
}

export function statistics(id: string): ReturnType<ClubLibrary["statistics"]> {
  return library.statistics(id);
}

export function seasons(): SeasonsReply {
  return seasonsIn(library);
}

export function seasonClubs(year: number): SeasonReply["clubs"] {
  return clubsOfSeason(library, year);
}

export function cards(cardIds: readonly string[]): PlayerCard[] {
  return cardIds.flatMap((cardId) => library.card(cardId) ?? []);
}
