import type { ManagerRecord, PastGames } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { borrowedSeats, type BorrowedSeats } from "../../session/borrowed-seats";
import { myApi } from "../../session/manager";
import { MeController } from "../../session/me";
import { Part } from "../part";
import { myRows } from "./my-rows";

/** How many rows are shown at first, if some are finished, and how many more at each asking. */
const FIRST_SHOWN = 6;
const MORE_SHOWN = 18;

function recordInBrief({ wins, losses, againstComputer: computer }: ManagerRecord): string {
  if (wins + losses === 0) return "";
  const part = computer.wins + computer.losses ? ` (${computer.wins}-${computer.losses} against the computer)` : "";
  return `Won ${wins}, lost ${losses}${part}`;
}

/** The manager's games, series and leagues, present and past, with his record. */
@customElement("hc-my-games")
export class MyGames extends Part {
  private readonly me = new MeController(this);
  @state() private borrowed: BorrowedSeats = { games: [], series: [] };
  /** The finished games that he has asked for, beyond those of his feed. */
  @state() private past: PastGames | null = null;
  @state() private wanted = FIRST_SHOWN;
  @state() private error = "";

  protected override async firstUpdated(): Promise<void> {
    this.borrowed = await borrowedSeats();
  }

  private get olderGames(): string | null {
    return (this.past ?? this.me.feed)?.olderGames ?? null;
  }

  private async showMore(known: number): Promise<void> {
    const { olderGames, past } = this;
    this.wanted += MORE_SHOWN;
    if (!olderGames || known >= this.wanted) return;
    const reply = await myApi().pastGames(olderGames);
    this.error = reply.ok ? "" : reply.error.message;
    if (reply.ok) this.past = { ...reply, games: [...(past?.games ?? []), ...reply.games] };
  }

  override render(): TemplateResult | typeof nothing {
    const { borrowed, past } = this;
    const { feed } = this.me;
    const rows = myRows(
      [...borrowed.games, ...(past?.games ?? []), ...(feed?.games ?? [])],
      [...borrowed.series, ...(feed?.series ?? [])],
      feed?.leagues ?? [],
    );
    if (rows.length === 0) return nothing;
    const shown = rows.filter(({ over }, index) => !over || index < this.wanted);
    return html`<section aria-label="My games">
      <div class="heading">
        <h2>My games</h2>
        <p class="muted">${feed && recordInBrief(feed.record)}</p>
      </div>
      <p
        class="notice small"
        ?hidden=${![...borrowed.games, ...borrowed.series].some(({ status }) => status !== "over")}
      >
        Some of these seats belong to a manager on another device, so their turns are not announced here. If he is you,
        <a href="/me#devices">link the two devices</a>.
      </p>
      <ul class="score-rows">
        ${repeat(
          shown,
          ({ key }) => key,
          ({ row }) => row,
        )}
      </ul>
      <button
        class="small"
        ?hidden=${shown.length === rows.length && !this.olderGames}
        @click=${() => this.showMore(rows.length)}
      >
        Show older games
      </button>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
    </section>`;
  }
}
