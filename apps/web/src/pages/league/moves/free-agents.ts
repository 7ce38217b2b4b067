import type { CardId, TeamView } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { closeModal, modal } from "../../../ui/modal";
import { picker, type Choices } from "../../../ui/picker";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { selectField, submitted } from "../../../ui/fields";
import { positionsOf } from "../parts/names";
import "../parts/player-pool";
import type { PoolPlayer } from "../parts/pool-search";

/** The free agents, whom a manager can sign while his team may still trade. */
@customElement("hc-free-agents")
export class FreeAgents extends LeaguePart {
  /** Null for a visitor who cannot sign anyone. */
  @property({ attribute: false }) team: TeamView | null = null;
  @state() private signing: PoolPlayer | null = null;
  @state() private releasing: CardId | null = null;
  private readonly pool = new Fetched(
    this,
    () => this.league.rosterKey(this.league.view.teams.map(({ teamId }) => teamId)),
    () => this.league.api.pool(),
  );

  /** The least valuable first. */
  private releasable({ roster }: TeamView): Choices<CardId> {
    return roster
      .toSorted((a, b) => a.value - b.value)
      .map((player) => [player.cardId, `${player.name} · ${positionsOf(player)} · ${Math.round(player.value) || 0}`]);
  }

  private contract(team: TeamView, { cardId, name }: PoolPlayer): TemplateResult {
    const full = team.roster.length >= team.rosterSize;
    const choices: Choices<CardId | null> = [[null, full ? "Choose a player" : "Nobody"], ...this.releasable(team)];
    const sign = async (): Promise<void> => {
      const command = { type: "sign", teamId: team.teamId, cardId, release: this.releasing ?? undefined } as const;
      const reply = await this.give(command, "contract");
      if (!reply.ok) return;
      closeModal(this.querySelector(".contract"));
      this.report(reply, "moved", `You have signed ${name}.`);
    };
    const note = `You have ${team.roster.length} players, and room for ${team.rosterSize}.`;
    const form = html`<form class="stack contract" @submit=${submitted(sign)}>
      ${selectField("Release", choices, this.releasing, (chosen) => (this.releasing = chosen), note)}
      ${this.outcomeAt("contract")}
      <p><button class="primary" ?disabled=${full && this.releasing === null}>Sign him</button></p>
    </form>`;
    return modal(`Sign ${name}`, form, () => ([this.signing, this.releasing] = [null, null]));
  }

  private releaser(team: TeamView): TemplateResult {
    const ask = (cardId: CardId): void => {
      const name = team.roster.find((player) => player.cardId === cardId)?.name;
      if (name === undefined) return;
      const question = { title: `Release ${name}?`, consequence: "Any team can then sign him.", yes: "Release him" };
      this.confirm(question, () =>
        this.give({ type: "release", teamId: team.teamId, cardId }, "moved", `You have released ${name}.`),
      );
    };
    return html`<div>
      ${picker("Release a player", [["", "Release a player…"], ...this.releasable(team)], "", ask)}
    </div>`;
  }

  protected content(): TemplateResult {
    const { team, signing, league } = this;
    const players = this.pool.body?.players;
    if (!players) return this.awaiting(this.pool);
    const actions = (player: PoolPlayer): TemplateResult => {
      const open = ({ target }: Event): void => {
        closeModal(target);
        this.signing = player;
      };
      return html`<button class="small primary" aria-label="Sign ${player.name}" ?hidden=${!team} @click=${open}>
        Sign
      </button>`;
    };
    return html`<section class="panel stack narrow" aria-label="Free agents">
      ${this.outcomeAt("moved")}
      ${
        players.length > 0
          ? html`<hc-player-pool .league=${league} .players=${players} .actions=${actions}></hc-player-pool>`
          : html`<p class="muted">There are no free agents. A player who is released becomes one.</p>`
      }
      ${team ? this.releaser(team) : nothing} ${team && signing ? this.contract(team, signing) : nothing}
    </section>`;
  }
}
