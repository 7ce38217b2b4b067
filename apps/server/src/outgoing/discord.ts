import type { DiscordStatus } from "@hotcorner/protocol";
import { plain } from "@hotcorner/scorebook/sharing/posts";
import type { z } from "zod";
import { Refusal } from "../errors/refusal";
import { BULLETIN, bulletins } from "../leagues/bulletins";
import type { Leagues } from "../leagues/leagues";
import { personOf } from "../leagues/seating";
import type { LeagueSecrets } from "../leagues/stored/secrets";
import type { StoredSeat } from "../store/stream-records";
import type { Deliveries, Sent } from "./deliveries";
import { destination } from "./destinations";
import { post } from "./post";

type Bulletin = z.infer<typeof BULLETIN.body>;

const POST_LENGTH = 2000;
/** A channel takes 30 posts a minute from its webhooks. */
const GAP_MS = 2000;
const SUPPRESS_EMBEDS = 1 << 2;
/** In the form that Discord asks of every program. */
const USER_AGENT = "DiscordBot (hotcorner, 1)";

function statusOf({ discord }: LeagueSecrets): DiscordStatus {
  if (!discord) return { discord: "off" };
  return { discord: discord.url === null ? "refused" : "on" };
}

function requireCommissioner(seats: readonly StoredSeat[], managerId: string): void {
  if (!personOf(seats, managerId).commissioner) throw new Refusal("forbidden", "Only the commissioner can do that.");
}

/** Joins as many of the bulletins as fit one post. */
function pack(waiting: readonly Bulletin[]): { content: string; count: number } {
  const texts: string[] = [];
  for (const { lines } of waiting) {
    const text = lines.map(plain).join("\n");
    if ([...texts, text].join("\n").length > POST_LENGTH) break;
    texts.push(text);
  }
  return { content: texts.join("\n"), count: texts.length };
}

/** A league's posts to its Discord channel. Whoever has a webhook's address can post there, so it is shown to nobody. */
export class Discord {
  constructor(
    private readonly leagues: Leagues,
    deliveries: Deliveries,
    private readonly origins: readonly string[],
  ) {
    deliveries.send(BULLETIN, (_subject, waiting, signal) => this.send(waiting, signal));
  }

  async status(leagueId: string, managerId: string): Promise<DiscordStatus> {
    const { seats, secrets } = await this.leagues.readWithSeats(leagueId);
    requireCommissioner(seats, managerId);
    return statusOf(secrets);
  }

  /** Null stops the posts. */
  connect(leagueId: string, managerId: string, address: string | null): Promise<DiscordStatus> {
    return this.leagues.write(leagueId, (edit) => {
      requireCommissioner(edit.seats, managerId);
      const url = address === null ? null : destination("discord", address, this.origins)?.href;
      if (url === undefined) {
        throw new Refusal(
          "illegal",
          "That is not a Discord webhook. Its address begins https://discord.com/api/webhooks/.",
        );
      }
      if (url === null ? !edit.secrets.discord : url === edit.secrets.discord?.url) return statusOf(edit.secrets);
      edit.keep({ discord: url === null ? undefined : { url } });
      edit.outbox.push(...bulletins(edit, [`Results, picks and trades of ${edit.state.name} will be posted here.`]));
      return statusOf(edit.secrets);
    });
  }

  private async send(waiting: readonly [Bulletin, ...Bulletin[]], signal: AbortSignal): Promise<Sent> {
    const { leagues } = this;
    const [{ leagueId }] = waiting;
    const exists = (await leagues.services.store.streams.versions([leagueId])).has(leagueId);
    const address = exists ? (await leagues.read(leagueId)).secrets.discord?.url : null;
    const url = address && destination("discord", address, this.origins);
    if (!url) return { outcome: "refused", count: Infinity };
    // Without this, Discord answers before it knows whether the post was saved.
    url.searchParams.set("wait", "true");
    const { content, count } = pack(waiting);
    const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
    const headers = { "content-type": "application/json", "user-agent": USER_AGENT };
    const posted = await post(url, { headers, body, signal }, leagues.services.now);
    // Discord bans a server that goes on using a webhook which is deleted, or whose token is wrong.
    if (posted.outcome === "gone" || posted.status === 401) {
      await leagues.write(
        leagueId,
        (edit) => edit.secrets.discord?.url === address && edit.keep({ discord: { url: null } }),
      );
    }
    return { ...posted, count, waitMs: Math.max(GAP_MS, posted.waitMs ?? 0) };
  }
}
