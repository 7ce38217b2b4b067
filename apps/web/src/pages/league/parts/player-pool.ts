import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { modal } from "../../../ui/modal";
import { Part } from "../../../ui/part";
import { picker, type Choices } from "../../../ui/picker";
import type { LeagueState } from "../data/league-state";
import { toggled } from "../../../ui/fields";
import "./league-card";
import { playerNote } from "./names";
import { FILTERS, searchPool, SORTS, type PoolPlayer, type PoolSearch } from "./pool-search";
import { RATINGS_NOTE, ratingsLine, valueOf } from "./ratings";

/** A pool may hold thousands, and only so many are drawn at a time. */
const PAGE = 25;
const MOST_COMPARED = 4;

function named(choices: object, prefix = ""): Choices<string> {
  return Object.keys(choices).map((name) => [name, prefix + name]);
}

/** Players to search, sort and compare. Its owner draws what can be done with each. */
@customElement("hc-player-pool")
export class PlayerPool extends Part {
  @property({ attribute: false }) league!: LeagueState;
  @property({ attribute: false }) players: readonly PoolPlayer[] = [];
  @property({ attribute: false }) actions: (player: PoolPlayer) => unknown = () => nothing;
  @state() private search: PoolSearch = { words: "", filter: "Everyone", sort: "Value" };
  @state() private shown = PAGE;
  @state() private compared: readonly string[] = [];
  @state() private opened: readonly PoolPlayer[] = [];
  private found: readonly PoolPlayer[] = [];

  /** Lists only those who play there. */
  showOnly(filter: string): void {
    this.amend({ words: "", filter });
  }

  private amend(change: Partial<PoolSearch>): void {
    this.search = { ...this.search, ...change };
    this.shown = PAGE;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("players") || changed.has("search")) this.found = searchPool(this.players, this.search);
    if (changed.has("players")) this.compared = this.compared.filter((cardId) => this.playerWith(cardId));
  }

  private playerWith(cardId: string): PoolPlayer | undefined {
    return this.players.find((player) => player.cardId === cardId);
  }

  private row(player: PoolPlayer): TemplateResult {
    const { cardId, name } = player;
    const compared = this.compared.includes(cardId);
    return html`<li>
      <input
        type="checkbox"
        aria-label="Compare ${name}"
        title="Compare"
        .checked=${compared}
        ?disabled=${!compared && this.compared.length >= MOST_COMPARED}
        @change=${() => (this.compared = toggled(this.compared, cardId))}
      />
      <button class="name" aria-haspopup="dialog" @click=${() => (this.opened = [player])}><bdi>${name}</bdi></button>
      ${valueOf(player)}
      <span class="actions">${this.actions(player)}</span>
      <small class="note">${playerNote(player)}</small>
      <small class="ratings">${ratingsLine(player.ratings)}</small>
    </li>`;
  }

  private cards(): TemplateResult {
    const { opened, league } = this;
    const cards = opened.map(
      (player) =>
        html`<div>
          <p class="row">
            Value ${Math.round(player.value)} ${this.playerWith(player.cardId) ? this.actions(player) : "· Taken"}
          </p>
          <hc-league-card .league=${league} .cardId=${player.cardId}></hc-league-card>
        </div>`,
    );
    const body = html`<div class="side-by-side" role="group" aria-label="Cards" tabindex="0">${cards}</div>`;
    const title = opened.length > 1 ? `${opened.length} players compared` : (opened[0]?.name ?? "");
    return modal(title, body, () => (this.opened = []), "league-cards");
  }

  private comparison(): TemplateResult | typeof nothing {
    const players = this.compared.flatMap((cardId) => this.playerWith(cardId) ?? []);
    if (players.length === 0) return nothing;
    return html`<div class="action-bar">
      <span class="small">${players.map(({ name }) => name).join(", ")}</span>
      <button class="small primary" aria-haspopup="dialog" @click=${() => (this.opened = players)}>Compare</button>
      <button class="small" @click=${() => (this.compared = [])}>Clear</button>
    </div>`;
  }

  override render(): TemplateResult {
    const { search, found, shown } = this;
    const rows = repeat(
      found.slice(0, shown),
      ({ cardId }) => cardId,
      (player) => this.row(player),
    );
    return html`<div class="pool-search">
        <input
          type="search"
          aria-label="Search the players"
          placeholder="Name, year or club"
          autocomplete="off"
          .value=${search.words}
          @input=${({ target }: Event) => this.amend({ words: (target as HTMLInputElement).value })}
        />
        ${picker("Position", named(FILTERS), search.filter, (filter) => this.amend({ filter }))}
        ${picker("Sort by", named(SORTS, "Sort: "), search.sort, (sort) => this.amend({ sort }))}
      </div>
      <p class="small muted count">
        ${found.length ? `${counted(found.length, "player")}. Tick some to compare them.` : "No player matches."}
      </p>
      <ul class="pool" aria-label="Players">
        ${rows}
      </ul>
      <button class="small" ?hidden=${found.length <= shown} @click=${() => (this.shown += 2 * PAGE)}>Show more</button>
      <p class="small muted footnote">${RATINGS_NOTE}</p>
      ${this.comparison()} ${this.opened.length > 0 ? this.cards() : nothing}`;
  }
}
