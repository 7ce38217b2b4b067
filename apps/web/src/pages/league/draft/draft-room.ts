import type { CardId } from "@hotcorner/competition";
import type { DraftReply, PoolReply } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox } from "../../../ui/checkbox";
import { closeModal } from "../../../ui/modal";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { PrivateSetting } from "../data/private-setting";
import "../parts/chat";
import "../parts/clock-controls";
import { toggled } from "../../../ui/fields";
import { positionsOf } from "../parts/names";
import { orderedList } from "../parts/ordered-list";
import "../parts/player-pool";
import type { PlayerPool } from "../parts/player-pool";
import type { PoolPlayer } from "../parts/pool-search";
import { draftBoard } from "./draft-board";
import { draftedRoster } from "./drafted-roster";
import { onTheClock } from "./on-the-clock";

type Pane = "Players" | "Queue" | "Roster" | "Board";

interface Queue {
  readonly teamId: string;
  readonly queue: readonly CardId[];
  readonly autoPick: boolean;
}

/** The draft as it happens. Before it begins, a manager can already look through the pool and make his queue. */
@customElement("hc-draft-room")
export class DraftRoom extends LeaguePart {
  @state() private pane: Pane = "Players";
  private readonly queueSetting = new PrivateSetting<Queue>(this, async ({ teamId, queue, autoPick }) => {
    const reply = await this.give({ type: "setQueue", teamId, cardIds: queue, autoPick });
    if (reply.ok) await this.league.parts.refreshPlace();
  });
  private readonly draft = this.follow(() => this.league.api.draft());
  /** The pool is large, so picks are struck off it here. It is fetched again only to learn whom he may not pick. */
  private readonly pool = new Fetched<PoolReply & { readonly forPick: number | null }>(
    this,
    () => (this.mustFillNeeds ? `pick ${this.pickNumber}` : this.league.view.status),
    async () => {
      const forPick = this.mustFillNeeds ? this.pickNumber : null;
      return { forPick, ...(await this.league.api.pool()) };
    },
  );
  private available: readonly PoolPlayer[] = [];

  /** By the feed, which the board may be a moment behind. */
  private get pickNumber(): number {
    const { teams } = this.league.view;
    return teams.reduce((made, { roster, keepers }) => made + roster.length - (keepers?.length ?? 0), 1);
  }

  private get isMyPick(): boolean {
    return this.league.holds(this.league.view.onTheClock);
  }

  private get mustFillNeeds(): boolean {
    const { onTheClock, plan } = this.league.view;
    if (onTheClock === null || !this.isMyPick) return false;
    const picksLeft = (plan.draft?.rounds ?? 0) - this.league.team(onTheClock).roster.length;
    return picksLeft <= (this.draft.body?.needs[onTheClock]?.length ?? 0);
  }

  /** Without those who have been picked. */
  private get myQueue(): Queue | null {
    const mine = this.queueSetting.unsaved ?? this.league.mine;
    const taken = this.taken;
    return mine && { teamId: mine.teamId, autoPick: mine.autoPick, queue: mine.queue.filter((id) => !taken.has(id)) };
  }

  private get taken(): Set<CardId> {
    return new Set(this.league.view.teams.flatMap(({ roster }) => roster.map(({ cardId }) => cardId)));
  }

  protected override willUpdate(): void {
    const { taken } = this;
    const left = this.pool.body?.players.filter(({ cardId }) => !taken.has(cardId)) ?? [];
    // The same list spares the pool a new search.
    if (left.length !== this.available.length || left[0] !== this.available[0]) this.available = left;
  }

  private amendQueue(change: Partial<Queue>): void {
    const mine = this.myQueue;
    if (mine) void this.queueSetting.set({ ...mine, ...change });
  }

  private pickButton({ cardId, name, barred }: PoolPlayer): TemplateResult | typeof nothing {
    const { onTheClock } = this.league.view;
    if (onTheClock === null || !this.isMyPick) return nothing;
    const number = this.pickNumber;
    const ask = ({ target }: Event): void => {
      closeModal(target);
      const consequence = `He is pick ${number}, for ${this.league.nameOf(onTheClock)}. A pick cannot be taken back.`;
      const pick = (): unknown => this.give({ type: "pick", cardId, number });
      this.confirm({ title: `Draft ${name}?`, consequence, yes: "Draft him" }, pick);
    };
    const open = !barred || this.pool.body?.forPick !== number;
    return html`<button class="small primary" aria-label="Draft ${name}" ?disabled=${!open} @click=${ask}>
      Draft
    </button>`;
  }

  private players(mine: Queue | null): TemplateResult {
    const actions = (player: PoolPlayer): TemplateResult => {
      const place = (mine?.queue.indexOf(player.cardId) ?? -1) + 1;
      return html`<button
          class="small icon"
          title="Queue"
          aria-label="Queue ${player.name}"
          aria-pressed=${place > 0}
          ?hidden=${!mine}
          @click=${() => mine && this.amendQueue({ queue: toggled(mine.queue, player.cardId) })}
        >
          ${place || "+"}
        </button>
        ${this.pickButton(player)}`;
    };
    return html`<section class="panel" data-pane="Players" aria-label="The pool">
      <p class="notice small" ?hidden=${!this.mustFillNeeds}>
        Your picks that are left must fill the places that your roster lacks.
      </p>
      ${
        this.pool.body
          ? html`<hc-player-pool
              .league=${this.league}
              .players=${this.available}
              .actions=${actions}
            ></hc-player-pool>`
          : this.awaiting(this.pool)
      }
    </section>`;
  }

  private queue({ queue, autoPick }: Queue): TemplateResult {
    const players = queue.flatMap((id) => this.available.find(({ cardId }) => cardId === id) ?? []);
    const automatic = "As soon as it is your turn: the first in your queue, or else the computer's choice.";
    return html`<section class="panel stack" data-pane="Queue" aria-label="Your queue">
      <h2>Your queue</h2>
      <p class="small muted">
        ${players.length ? "" : "Add players with +."} Only you can see it.
        ${this.league.view.plan.draft?.pickSeconds ? "If your clock runs out, the first who fits is picked." : ""}
      </p>
      ${orderedList({
        label: "Queue",
        items: players,
        keyOf: ({ cardId }) => cardId,
        nameOf: ({ name }) => name,
        show: (player) =>
          html`<span><bdi>${player.name}</bdi> <small class="muted">${positionsOf(player)}</small></span>
            ${this.pickButton(player)}`,
        changed: (items) => this.amendQueue({ queue: items.map(({ cardId }) => cardId) }),
        removable: true,
      })}
      ${checkbox("Pick for me", automatic, autoPick, (on) => this.amendQueue({ autoPick: on }))}
    </section>`;
  }

  private showOnly(filter: string): void {
    this.pane = "Players";
    this.querySelector<PlayerPool>("hc-player-pool")?.showOnly(filter);
  }

  private tabs(mine: Queue | null, draft: DraftReply): TemplateResult {
    const panes: Pane[] = ["Players", ...(mine ? (["Queue", "Roster"] as const) : [])];
    return html`<div class="tabs" role="group" aria-label="Draft room">
      ${[...panes, ...(draft.picks.length > 0 ? (["Board"] as const) : [])].map(
        (pane) =>
          html`<button data-tab=${pane} aria-pressed=${pane === this.pane} @click=${() => (this.pane = pane)}>
            ${pane}${pane === "Queue" && mine?.queue.length ? ` (${mine.queue.length})` : ""}
          </button>`,
      )}
    </div>`;
  }

  protected content(): TemplateResult {
    const { league, myQueue: mine } = this;
    const draft = this.draft.body;
    if (!draft) return this.awaiting(this.draft);
    return html`${onTheClock(league, draft, this.pickNumber)} ${this.tabs(mine, draft)}
      <div class="with-side room" data-showing=${this.pane}>
        <div>${this.players(mine)} ${this.pane === "Board" ? draftBoard(league, draft) : nothing}</div>
        <div>
          ${mine && this.queue(mine)}
          ${mine && draftedRoster(league, draft, mine.teamId, (filter) => this.showOnly(filter))}
          ${league.place.commissioner ? html`<hc-clock-controls .league=${league}></hc-clock-controls>` : nothing}
          <hc-league-chat .league=${league}></hc-league-chat>
        </div>
      </div>`;
  }
}
