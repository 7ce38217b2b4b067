import { ClubLibrary, readCardFiles } from "@hotcorner/cards";
import type { UploadedFile, UploadRequest } from "@hotcorner/protocol";
import { Piscina } from "piscina";

const library = new ClubLibrary(Piscina.workerData as string);

export function club(id: string): ReturnType<ClubLibrary["club"]> {
  return library.club(id);
}

export function statistics(id: string): ReturnType<ClubLibrary["statistics"]> {
  return library.statistics(id);
}

export function card(cardId: string): ReturnType<ClubLibrary["card"]> {
  return library.card(cardId);
}

export function readUpload({ batters, pitchers, name }: UploadRequest): ReturnType<typeof readCardFiles> {
  const decoded = (file: UploadedFile): { name: string; bytes: Buffer } => ({
    name: file.name,
    bytes: Buffer.from(file.base64, "base64"),
  });
  return readCardFiles(decoded(batters), decoded(pitchers), name);
}
