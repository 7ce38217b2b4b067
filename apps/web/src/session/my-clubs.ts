import type { ClubTag, Reply } from "@hotcorner/protocol";
import * as z from "zod/mini";
import { asManager, ensureManager, myApi, myKey } from "./manager";
import { recallList, remember } from "./storage";

/** Where 1.0.0, which had no managers, kept the clubs that were uploaded from this browser. */
const BROWSER_CLUBS = "clubs.v1";
const clubTag = z.object({ id: z.string(), year: z.number(), name: z.string(), custom: z.boolean() });

function browserClubs(): ClubTag[] {
  return recallList(BROWSER_CLUBS, clubTag);
}

function forgetBrowserClub(id: string): void {
  remember(BROWSER_CLUBS, JSON.stringify(browserClubs().filter((club) => club.id !== id)));
}

/** One that the server refuses stays here, since it may only have been started on the wrong data. */
async function moveToManager(): Promise<void> {
  if (browserClubs().length === 0 || !(await ensureManager()).ok) return;
  for (const { id } of browserClubs().reverse()) {
    if ((await myApi().listClub(id)).ok) forgetBrowserClub(id);
  }
}

/** The manager's own clubs, newest first. */
export async function myClubs(): Promise<readonly ClubTag[]> {
  await moveToManager();
  const reply = myKey() ? await myApi().myClubs() : null;
  return [...(reply?.ok ? reply.clubs : []), ...browserClubs()];
}

export function deleteMyClub(id: string): Promise<Reply> {
  forgetBrowserClub(id);
  return asManager((api) => api.unlistClub(id));
}
