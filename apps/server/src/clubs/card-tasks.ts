import { ClubLibrary, divisionName, type PlayerCard } from "@hotcorner/cards";
import { Piscina } from "piscina";

const library = new ClubLibrary(Piscina.workerData as string);

export function club(id: string): ReturnType<ClubLibrary["club"]> {
  return library.club(id);
}

export function statistics(id: string): ReturnType<ClubLibrary["statistics"]> {
  return library.statistics(id);
}

/** Null unless the season is imported. A division is named as in "AL East", or for its league alone. */
export function seasonClubs(year: number): { id: string; division: string }[] | null {
  const clubs = library.season(year)?.clubs;
  return (
    clubs?.map(({ club, division }) => ({
      id: club.id,
      division: divisionName(club.league, division),
    })) ?? null
  );
}

export function cards(cardIds: readonly string[]): PlayerCard[] {
  return cardIds.flatMap((cardId) => library.card(cardId) ?? []);
}
