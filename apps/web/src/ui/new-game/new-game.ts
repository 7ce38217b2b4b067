import type { NewGameRequest, Opponent, Reply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../part";
import { pagePath } from "../../session/links";
import { randomId } from "../../session/random-id";
import { navigate } from "../../session/router";
import { keepSeat, type KeptSeat } from "../../session/seats";
import { api } from "../../session/server";
import "./club-picker";
import { clubsOf, keepPlan, openingPlan, type GamePlan } from "./game-plan";
import { nameField, nameToSitBy } from "../name-field";
import "./rules-picker";
import { segments } from "../segments";

/** The form that starts a game. Fires `planned` with the plan whenever it changes. */
@customElement("hc-new-game")
export class NewGame extends Part {
  @state() private plan = openingPlan();
  @state() private error = "";
  private busy = false;

  private amend(change: Partial<GamePlan>): void {
    this.plan = { ...this.plan, ...change };
    this.error = "";
    this.fire("planned", this.plan);
  }

  protected async create(request: NewGameRequest): Promise<Reply<{ seat: KeptSeat }>> {
    const reply = await api.createGame(request);
    if (!reply.ok) return reply;
    const { gameId: id, token, invite } = reply;
    return { ok: true, seat: { kind: "game", id, token, invite, nonce: request.nonce } };
  }

  private async submit(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    const conflict = this.querySelector<HTMLElement>(".conflict");
    if (conflict || this.busy) return conflict?.focus();
    this.busy = true;
    const { plan } = this;
    const { seat, preset, switches, odds, clockSeconds, listed } = plan;
    const reply = await this.create({
      ...clubsOf(plan),
      seat,
      name: nameToSitBy(seat),
      nonce: randomId(),
      rules: { preset, switches },
      opponent: (submit.submitter as HTMLButtonElement).value as Opponent,
      odds,
      clockSeconds,
      listed,
    });
    if (!reply.ok) {
      this.busy = false;
      this.error = reply.error.message;
      return;
    }
    keepPlan(plan);
    keepSeat(reply.seat);
    navigate(pagePath(reply.seat.kind, reply.seat.id));
  }

  /** Whatever a longer contest than one game has to ask. */
  protected moreFields(): unknown {
    return html``;
  }

  protected moreOpponents(): unknown {
    return html`<button class="quiet" value="anyone">Post an open challenge</button>`;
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
        ${nameField()}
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
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <div class="opponents">
        <button class="primary large" value="friend">Invite a friend</button>
        <button class="large" value="computer">Play the computer</button>
        ${this.moreOpponents()}
      </div>
    </form>`;
  }
}
