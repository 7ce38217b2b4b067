import type { ClubTag } from "@hotcorner/protocol";
import * as z from "zod/mini";
import { recallList, remember } from "./storage";

const CLUBS = "clubs.v1";
const clubTag = z.object({ id: z.string(), year: z.number(), name: z.string(), custom: z.boolean() });

/** The clubs uploaded from this browser, newest first. The server lists them to no one. */
export function myClubs(): ClubTag[] {
  return recallList(CLUBS, clubTag);
}

export function keepClub({ id, year, name }: Omit<ClubTag, "custom">): void {
  remember(CLUBS, JSON.stringify([{ id, year, name, custom: true }, ...myClubs().filter((club) => club.id !== id)]));
}
