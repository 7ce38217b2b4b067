import type { GameSummary, LobbyReply } from "@hotcorner/protocol";
import { gameStage } from "@hotcorner/scorebook/summaries";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Part } from "../../ui/part";
import { Feed } from "../../session/feeds";
import { MeController } from "../../session/me";
import { gameRow } from "../../ui/games/game-row";
import { clockInBrief, PACE_LABELS, rulesInBrief } from "../../ui/games/terms";

const SHOWN = 4;

/** Open challenges, and the public games that are on or just over. */
@customElement("hc-public-games")
export class PublicGames extends Part {
  private readonly feed = new Feed<LobbyReply>(this, (feeds, listener) => feeds.lobby(listener));
  private readonly me = new MeController(this);
  /** The title of the list that is shown whole. */
  @state() private unfolded = "";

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
    const { body: lobby, problem } = this.feed;
    const isMine = (id: string): boolean => this.me.feed?.games.some(({ gameId }) => gameId === id) ?? false;
    return html`${problem && html`<p class="notice bad" role="status">${problem.message}</p>`}
      <div class="columns">
        ${this.list(
          "Open challenges",
          lobby?.challenges,
          ({ gameId, switches, options }) =>
            html`<span class="badge">${isMine(gameId) ? "Yours" : "Join"}</span> ${rulesInBrief(switches)} ·
              ${PACE_LABELS[options.pace]} · ${clockInBrief(options.clockSeconds)}`,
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
