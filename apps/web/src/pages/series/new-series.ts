import type { NewGameRequest, Reply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../ui/checkbox";
import { NewGame } from "../../ui/new-game/new-game";
import { segments } from "../../ui/segments";
import { pagePath } from "../../session/links";
import { createAsManager } from "../../session/seats";

const LENGTHS = [
  [3, "3"],
  [5, "5"],
  [7, "7"],
  [null, "Fixed number"],
] as const;

/** The form that starts a game, with a length added. */
@customElement("hc-new-series")
export class NewSeries extends NewGame {
  @state() private bestOf: 3 | 5 | 7 | null = 7;
  @state() private games = 4;
  @state() private limitPlayingTime = false;
  protected override readonly mayChallenge = false;

  protected override async create(request: NewGameRequest): Promise<Reply<{ path: string }>> {
    const { bestOf, games, limitPlayingTime } = this;
    const series = { ...request, length: bestOf ? { bestOf } : { games }, limitPlayingTime };
    const reply = await createAsManager(series, (api, body) => api.createSeries(body));
    return reply.ok ? { ok: true, path: pagePath("series", reply.seriesId) } : reply;
  }

  protected override moreFields(): TemplateResult {
    const setGames = ({ target }: Event): number => (this.games = (target as HTMLInputElement).valueAsNumber);
    return html`${segments("Best of", LENGTHS, this.bestOf, (bestOf) => (this.bestOf = bestOf))}
    ${
      this.bestOf
        ? ""
        : html`<label class="field">
            Games to play
            <input type="number" min="2" max="20" required value=${this.games} @input=${setGames} />
          </label>`
    }
    ${checkbox("Limit playing time", "Part-time players are held to their real share, so a 20-at-bat star cannot play every day.", this.limitPlayingTime, (on) => (this.limitPlayingTime = on))}`;
  }
}
