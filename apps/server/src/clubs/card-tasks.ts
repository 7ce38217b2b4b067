import { ClubLibrary, divisionName, readCardFiles, type PlayerCard } from "@hotcorner/cards";
import type { UploadedFile, UploadRequest } from "@hotcorner/protocol";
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

export function readUpload({ batters, pitchers, name }: UploadRequest): ReturnType<typeof readCardFiles> {
  const decoded = (file: UploadedFile): { name: string; bytes: Buffer } => ({
    name: file.name,
    bytes: Buffer.from(file.base64, "base64"),
  });
  return readCardFiles(decoded(batters), decoded(pitchers), name);
}
