import type { PlayerListing, PlayerReply, PlayerSearchReply, Reply } from "@hotcorner/protocol";
import type { Batter, Pitcher } from "@hotcorner/rules";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { clubPath } from "../../session/links";
import { api } from "../../session/server";
import "../../ui/cards/batter-card";
import "../../ui/cards/pitcher-card";
import { MORE_SEASONS } from "../../ui/clubs/club-search";
import { modal } from "../../ui/modal";
import { Part } from "../../ui/part";

/** A traded player's combined card belongs to no one club. */
function isCombined({ club }: PlayerListing): boolean {
  return club.endsWith("-TOT");
}

function cards({ year, clubName, batter, pitcher }: PlayerReply): TemplateResult {
  const club = { year, name: clubName };
  // Without a source, a card is headed by the club's name rather than its id.
  const own = <Player extends Batter | Pitcher>({ source: _source, ...player }: Player): Player => player as Player;
  return html`${pitcher ? html`<hc-pitcher-card .club=${club} .player=${own(pitcher)}></hc-pitcher-card>` : nothing}
  ${batter ? html`<hc-batter-card .club=${club} .player=${own(batter)}></hc-batter-card>` : nothing}`;
}

/** The players who fit `query`, one entry for each card. Choosing one shows the card. */
@customElement("hc-player-search")
export class PlayerSearch extends Part {
  @property() query = "";
  @state() private reply: Reply<PlayerSearchReply> | null = null;
  @state() private chosen: { readonly listing: PlayerListing; readonly reply?: Reply<PlayerReply> } | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("query")) void this.search(this.query);
  }

  private async search(query: string): Promise<void> {
    const reply = query ? await api.searchPlayers(query) : null;
    if (query === this.query) this.reply = reply;
  }

  private async choose(listing: PlayerListing): Promise<void> {
    this.chosen = { listing };
    const reply = await api.player(listing.cardId);
    if (this.chosen?.listing === listing) this.chosen = { listing, reply };
  }

  private entry(listing: PlayerListing): TemplateResult {
    return html`<li>
      <button type="button" aria-haspopup="dialog" @click=${() => this.choose(listing)}>
        <b>${listing.year}</b>
        <span>${listing.name} <small>${isCombined(listing) ? "Combined: " : ""}${listing.clubName}</small></span>
      </button>
    </li>`;
  }

  private dialog(): TemplateResult | typeof nothing {
    if (!this.chosen) return nothing;
    const { listing, reply } = this.chosen;
    const body = html`<div class="stack">
      ${reply?.ok ? cards(reply) : html`<p role="status">${reply?.error.message ?? "Dealing the card…"}</p>`}
      ${
        isCombined(listing)
          ? html`<p class="small muted">His whole season, with the ${listing.clubName}.</p>`
          : html`<a class="button" href=${clubPath(listing.club)}>See the ${listing.year} ${listing.clubName}</a>`
      }
    </div>`;
    return modal(`${listing.name}, ${listing.year}`, body, () => (this.chosen = null), "one-card");
  }

  override render(): TemplateResult | typeof nothing {
    const { reply } = this;
    if (!reply) return nothing;
    const { players, total } = reply.ok ? reply : { players: [], total: 0 };
    const count =
      total > players.length
        ? `${players.length} of ${total.toLocaleString("en")} cards. Add a year or a club to find the others.`
        : counted(total, "card");
    return html`<h2>Players</h2>
      <p role="status" class="small muted">
        ${reply.ok ? (total ? count : `No player matches. ${MORE_SEASONS}`) : reply.error.message}
      </p>
      <ul>
        ${players.map((listing) => this.entry(listing))}
      </ul>
      ${this.dialog()}`;
  }
}
