import type { ClubListing, ClubSearchReply, ClubTag, Reply } from "@hotcorner/protocol";
import { plainSpelling } from "@hotcorner/rules";
import { clubTitle, counted } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../part";
import { clubPath } from "../../session/links";
import { api } from "../../session/server";
import { byEra } from "./eras";
import { myClubs } from "../../session/my-clubs";

export const MORE_SEASONS = "More seasons appear when the host imports them.";

const LISTED = 200;
const TYPING_PAUSE_MS = 120;

type Found = ClubTag | ClubListing;

/** Finds clubs by year, city or name. Each is a link to its page or, when `picking`, a button that fires `pick`. */
@customElement("hc-club-search")
export class ClubSearch extends Part {
  @property({ type: Boolean }) picking = false;
  /** Draws the players who fit the same words, under the clubs. */
  @property({ attribute: false }) alsoFind: ((query: string) => unknown) | null = null;
  @state() private reply: Reply<ClubSearchReply> | null = null;
  @state() private query = "";
  @state() private own: readonly ClubTag[] = [];
  private timer = 0;
  private searches = 0;

  protected override firstUpdated(): void {
    if (this.picking) this.field.focus();
    else this.field.value = new URLSearchParams(location.search).get("q") ?? "";
    void this.search();
    void myClubs().then((clubs) => (this.own = clubs));
  }

  private get field(): HTMLInputElement {
    return this.querySelector("input") as HTMLInputElement;
  }

  private async search(): Promise<void> {
    clearTimeout(this.timer);
    const search = ++this.searches;
    const query = this.field.value.trim();
    const reply = await api.searchClubs(query, LISTED);
    if (search !== this.searches || !this.isConnected) return;
    // So that Back returns to the same list.
    if (!this.picking) history.replaceState(null, "", query ? `?q=${encodeURIComponent(query)}` : location.pathname);
    this.query = query;
    this.reply = reply;
  }

  private typed(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.search(), TYPING_PAUSE_MS);
  }

  /** Enter takes the first club that matches what is typed, even if the list has not caught up. */
  private async pressed(key: KeyboardEvent): Promise<void> {
    if (key.key !== "Enter") return;
    key.preventDefault();
    await this.search();
    await this.updateComplete;
    if (this.query) this.querySelector<HTMLElement>(".found > ul > li > *")?.click();
  }

  private entry(club: Found): TemplateResult {
    const note =
      "custom" in club ? "Custom" : `${club.league}${club.wins === undefined ? "" : ` · ${club.wins}–${club.losses}`}`;
    const face = html`<b>${"custom" in club ? "" : club.year}</b> <span>${club.name}</span> <small>${note}</small>`;
    return html`<li>
      ${
        this.picking
          ? html`<button type="button" @click=${() => this.fire("pick", club.id)}>${face}</button>`
          : html`<a class="button" href=${clubPath(club.id)}>${face}</a>`
      }
    </li>`;
  }

  override render(): TemplateResult {
    const { reply, query } = this;
    const words = plainSpelling(query).split(/\s+/);
    const mine = this.own.filter((club) =>
      words.every((word) => plainSpelling(`custom ${clubTitle(club)}`).includes(word)),
    );
    const { clubs, total } = reply?.ok ? reply : { clubs: [], total: 0 };
    // With nothing typed, the famous clubs are a better start than the first two hundred from 1901.
    const famous = query ? [] : clubs.filter((club) => club.starter);
    const shown = famous.length ? famous : clubs;
    const groups: [string, readonly Found[]][] = query
      ? [["", [...mine, ...clubs]]]
      : [["Your own cards", mine], ...byEra(shown)];
    const count =
      total > shown.length
        ? `${shown.length} of ${total.toLocaleString("en")} clubs. Type ${query ? "more " : ""}to find the others.`
        : counted(total + mine.length, "club");
    const none = `No club matches.${this.alsoFind ? "" : ` Try a year, a city or a name. ${MORE_SEASONS}`}`;
    return html`<label class="field">
        Search by year, city${this.alsoFind ? ", club or player" : " or name"}
        <input
          type="search"
          maxlength="80"
          autocomplete="off"
          placeholder="Such as 1955 Dodgers${this.alsoFind ? ", or Gehrig" : ""}"
          @input=${this.typed}
          @keydown=${this.pressed}
        />
      </label>
      <p role="status" class="small muted">
        ${reply && (reply.ok ? (total + mine.length ? count : none) : reply.error.message)}
      </p>
      <div class="found">
        ${groups.map(([title, clubs]) =>
          clubs.length > 0
            ? html`${title && html`<h2>${title}</h2>`}
                <ul>
                  ${clubs.map((club) => this.entry(club))}
                </ul>`
            : "",
        )}
        ${this.alsoFind?.(query)}
      </div>`;
  }
}
