import type { NewGameRequest, Opponent, Reply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { pagePath } from "../../session/links";
import { navigate } from "../../session/router";
import { createAsManager } from "../../session/seats";
import "../name-field";
import { Part } from "../part";
import { segments } from "../segments";
import "./club-picker";
import { clubsOf, keepPlan, openingPlan, type GamePlan } from "./game-plan";
import { paceField } from "./pace-field";
import "./rules-picker";

/** The form that starts a game. Fires `planned` with the plan whenever it changes. */
@customElement("hc-new-game")
export class NewGame extends Part {
  @state() private plan = openingPlan();
  @state() private error = "";
  private busy = false;
  /** Whether it may be posted as an open challenge. */
  protected readonly mayChallenge: boolean = true;

  private amend(change: Partial<GamePlan>): void {
    this.plan = { ...this.plan, ...change };
    this.error = "";
    this.fire("planned", this.plan);
  }

  /** `path` is the page of what was made. */
  protected async create(request: NewGameRequest): Promise<Reply<{ path: string }>> {
    const reply = await createAsManager(request, (api, body) => api.createGame(body));
    return reply.ok ? { ok: true, path: pagePath("game", reply.gameId) } : reply;
  }

  private async submit(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    const conflict = this.querySelector<HTMLElement>(".conflict");
    if (conflict || this.busy) return conflict?.focus();
    this.busy = true;
    const { plan } = this;
    const { seat, preset, switches, odds, clockSeconds, listed, pace, season, park } = plan;
    const reply = await this.create({
      ...clubsOf(plan),
      seat,
      rules: { preset, switches, season: season ?? undefined, park: park ?? undefined },
      opponent: (submit.submitter as HTMLButtonElement).value as Opponent,
      odds,
      clockSeconds,
      listed,
      pace: pace ?? undefined,
    });
    if (!reply.ok) {
      this.busy = false;
      this.error = reply.error.message;
      return;
    }
    keepPlan(plan);
    navigate(reply.path);
  }

  /** Whatever a longer contest than one game has to ask. */
  protected moreFields(): unknown {
    return html``;
  }

  override render(): TemplateResult {
    const { plan } = this;
    const picker = (label: string, whose: "mine" | "theirs"): TemplateResult =>
      html`<hc-club-picker
        .label=${label}
        .clubId=${plan[whose]}
        @pick=${({ detail }: CustomEvent<string>) => this.amend({ [whose]: detail })}
      ></hc-club-picker>`;
    return html`<form class="stack new-game" @submit=${this.submit}>
      <div class="pickers">
        ${picker("Your club", "mine")}
        <button
          type="button"
          class="swap"
          aria-label="Swap the clubs"
          title="Swap the clubs"
          @click=${() => this.amend({ mine: plan.theirs, theirs: plan.mine })}
        >
          ⇄
        </button>
        ${picker("Their club", "theirs")}
      </div>
      <div class="pair">
        <hc-name-field></hc-name-field>
        ${segments(
          "Your seat",
          [
            ["home", "Home"],
            ["visitor", "Visitor"],
          ] as const,
          plan.seat,
          (seat) => this.amend({ seat }),
        )}
      </div>
      ${this.moreFields()}
      <hc-rules-picker
        .plan=${plan}
        .clubId=${clubsOf(plan).home}
        @amend=${({ detail }: CustomEvent<Partial<GamePlan>>) => this.amend(detail)}
      ></hc-rules-picker>
      ${paceField(plan, this.mayChallenge, (pace) => this.amend({ pace }))}
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <div class="opponents">
        <button class="primary large" value="friend">Invite a friend</button>
        <button class="large" value="computer">Play the computer</button>
        ${this.mayChallenge ? html`<button class="quiet" value="anyone">Post an open challenge</button>` : ""}
      </div>
    </form>`;
  }
}
