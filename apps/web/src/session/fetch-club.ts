import type { ClubReply, Reply } from "@hotcorner/protocol";
import { api } from "./server";

const fetched = new Map<string, Promise<Reply<ClubReply>>>();

/** A club's cards and real statistics. The server is asked again only after a failure. */
export async function fetchClub(id: string): Promise<Reply<ClubReply>> {
  const asking = fetched.get(id) ?? api.club(id);
  fetched.set(id, asking);
  const reply = await asking;
  if (!reply.ok) fetched.delete(id);
  return reply;
}
