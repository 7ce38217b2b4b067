import type { GameSummary, LobbyReply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Part } from "../../ui/part";
import { Poller } from "../../session/poller";
import { seatAt } from "../../session/seats";
import { api } from "../../session/server";
import { gameRow, gameStage } from "../../ui/games/game-row";
import { clockInBrief, rulesInBrief } from "../../ui/games/terms";

const SHOWN = 4;

/** Open challenges, and the public games that are on or just over. */
@customElement("hc-public-games")
export class PublicGames extends Part {
  @state() private lobby: LobbyReply | null = null;
  @state() private error = "";
  /** The title of the list that is shown whole. */
  @state() private unfolded = "";

  constructor() {
    super();
    new Poller(this, async () => {
      const reply = await api.lobby();
      if (reply.ok) this.lobby = reply;
      this.error = reply.ok ? "" : reply.error.message;
    });
  }

  private list<Game extends GameSummary>(
    title: string,
    games: readonly Game[] | undefined,
    note: (game: Game) => unknown,
    none: string,
  ): TemplateResult {
    const whole = title === this.unfolded;
    const count = games?.length ?? 0;
    return html`<section aria-label=${title}>
      <h2>${title}</h2>
      <ul class="score-rows">
        ${repeat(
          games?.slice(0, whole ? count : SHOWN) ?? [],
          (game) => game.gameId,
          (game) => gameRow(game, note(game)),
        )}
      </ul>
      <button class="small" ?hidden=${count <= SHOWN} @click=${() => (this.unfolded = whole ? "" : title)}>
        ${whole ? "Show fewer" : `Show all ${count}`}
      </button>
      <p class="vacant" ?hidden=${count > 0}>${games ? none : "…"}</p>
    </section>`;
  }

  override render(): TemplateResult {
    const { lobby } = this;
    return html`${this.error && html`<p class="notice bad" role="status">${this.error}</p>`}
      <div class="columns">
        ${this.list(
          "Open challenges",
          lobby?.challenges,
          ({ gameId, switches, options }) =>
            html`<span class="badge">${seatAt(gameId) ? "Yours" : "Join"}</span> ${rulesInBrief(switches)} ·
              ${clockInBrief(options.clockSeconds)}`,
          "No one is waiting. Post a challenge, and anyone here can take the other seat.",
        )}
        ${this.list(
          "Live now",
          // Games that are under way, and watched, come before those that are still setting lineups.
          lobby?.live.toSorted((a, b) => Math.sign(b.inning) - Math.sign(a.inning) || b.observers - a.observers),
          (game) =>
            html`<span class="badge live">Live</span>
              ${gameStage(game)}${game.observers ? ` · ${game.observers} watching` : ""}`,
          "No public game is on. When one is, you can watch it with no account.",
        )}
        ${this.list("Just finished", lobby?.finished, gameStage, "Finished games appear here, to replay with their box scores.")}
      </div>`;
  }
}
