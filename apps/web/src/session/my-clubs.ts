import type { ClubTag } from "@hotcorner/protocol";
import { recallList, remember } from "./storage";

const CLUBS = "clubs.v1";

/** The clubs uploaded from this browser, newest first. The server lists them to no one. */
export function myClubs(): ClubTag[] {
  return recallList<ClubTag>(CLUBS, (club) => typeof club.id === "string" && typeof club.name === "string");
}

export function keepClub({ id, year, name }: Omit<ClubTag, "custom">): void {
  remember(CLUBS, JSON.stringify([{ id, year, name, custom: true }, ...myClubs().filter((club) => club.id !== id)]));
}
