import {
  type Answer,
  type Club,
  currentLineup,
  FIELD_POSITIONS,
  fieldingAt,
  playsAt,
  type GameState,
  isBatter,
  isFieldPosition,
  isPitcher,
  type Lineup,
  type LineupSpot,
  opponent,
  pitchingOf,
  type PlayerId,
  playerOf,
  type Position,
  ROSTER_LIMIT,
  rosterFor,
  type Side,
  whyNotChange,
  whyNotLineup,
} from "@hotcorner/rules";
import { tellOut } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../../ui/part";
import { type CardChoice, cardOf, type Statistics } from "../game/cards-of";
import { batterBrief, gloveBrief, pitcherBrief } from "../game/briefs";
import { putPitcher, putPlayer, putPosition, settleDh, swapSlots } from "../../../ui/lineup-edits";
import { statusOf } from "../game/names";
import { changeList, changesBy } from "./changes";
import { draftAt, draftId, keepDraft } from "./lineup-drafts";
import { oddsLine, oddsOf } from "./odds";
import { picker } from "../../../ui/picker";

function playing({ order, pitcher }: Lineup): PlayerId[] {
  return [...order.map((spot) => spot.player), pitcher];
}

/** The lineup card: order, positions, pitcher and, before the game, who dresses. Fires `answer`. */
@customElement("hc-lineup-editor")
export class LineupEditor extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) seat!: Side;
  @property({ attribute: false }) statistics: Statistics = {};
  /** Where to start from in mid-game, if not from the lineup as it stands. */
  @property({ attribute: false }) suggested: Lineup | null = null;
  /** The card to start from before the game. In a league it follows the manager's instructions. */
  @property({ attribute: false }) offered: Answer | null = null;
  @property({ type: Boolean }) odds = false;
  /** Why the card is locked, once it has been handed in and until the server has it. */
  @property() waiting = "";
  @state() private lineup!: Lineup;
  @state() private roster: readonly PlayerId[] = [];
  @state() private shown: Omit<CardChoice, "side"> | null = null;
  private draftId = "";

  private get club(): Club {
    return this.game.fixture.clubs[this.seat];
  }

  private get beforeGame(): boolean {
    return this.game.phase === "lineups";
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.draftId = draftId(this.game, this.seat);
    const draft = draftAt(this.game, this.seat);
    if (draft) ({ lineup: this.lineup, roster: this.roster } = draft);
    else this.reset();
  }

  /** Closing the dialog drops its edits. The card before the game is kept for him to come back to. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.beforeGame) keepDraft(this.draftId, null);
  }

  protected override firstUpdated(): void {
    if (!this.beforeGame) return this.querySelector("select")?.focus();
    // Most cards are handed in as they stand. But his opponent may have sat down while he was typing.
    if (!document.activeElement?.matches("input, select"))
      this.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  private keep(): void {
    keepDraft(this.draftId, { lineup: this.lineup, roster: this.roster });
  }

  private reset(): void {
    keepDraft(this.draftId, null);
    const { offered } = this;
    if (offered?.type === "setLineup") {
      this.lineup = offered.lineup;
      this.roster = offered.roster ?? rosterFor(this.club, offered.lineup, this.game.fixture.status[this.seat]);
    } else this.lineup = this.suggested ?? currentLineup(this.game.teams[this.seat]);
  }

  /** A starter who was not dressed takes the roster place of the man he displaces, if there is no other. */
  private edit(lineup: Lineup, id?: PlayerId, pitching = false): void {
    const starters = playing(lineup);
    const dressed = [...new Set([...this.roster, ...starters])];
    const displaced = playing(this.lineup).find((player) => !starters.includes(player));
    this.roster = dressed.length > ROSTER_LIMIT ? dressed.filter((player) => player !== displaced) : dressed;
    this.lineup = this.beforeGame ? lineup : settleDh(currentLineup(this.game.teams[this.seat]), lineup);
    if (id) this.shown = { id, pitching };
    this.keep();
  }

  /** Who may fill this slot or the mound, best suited first. In mid-game nobody may move to another slot. */
  private eligible(pitching: boolean, slot?: number): [PlayerId, string][] {
    const { club, game, seat } = this;
    const team = game.teams[seat];
    const everyone = [...club.batters, ...club.pitchers]
      .map(({ id }) => id)
      .filter((id) => !statusOf(game, seat, id).out);
    const inOrder = team.order.map((spot) => spot.player);
    const own = slot === undefined ? inOrder : inOrder.slice(slot, slot + 1);
    const mound = team.pitcher && (slot === undefined || !inOrder.includes(team.pitcher)) ? [team.pitcher] : [];
    const chosen = slot === undefined ? this.lineup.pitcher : (this.lineup.order[slot] as LineupSpot).player;
    const ids = [...new Set([...(this.beforeGame ? everyone : [...own, ...mound, ...team.bench]), chosen])];
    const suits = (id: PlayerId): number => Number((pitching ? isPitcher : isBatter)(club, id));
    return ids
      .sort((one, other) => suits(other) - suits(one))
      .map((id) => [
        id,
        `${playerOf(club, id).name} (${pitching && suits(id) ? pitcherBrief(game, seat, id) : batterBrief(club, id)})`,
      ]);
  }

  private glove({ player, position }: LineupSpot): TemplateResult {
    if (!isFieldPosition(position) || position === "P") return html`<small></small>`;
    if (!playsAt(this.club, player, position)) return html`<small class="bad" title="Out of position">E10!</small>`;
    return html`<small class="muted">${gloveBrief(this.game, fieldingAt(this.club, player, position))}</small>`;
  }

  private spot({ player, position }: LineupSpot, slot: number): TemplateResult {
    const { lineup, club } = this;
    const positions = new Set<Position>([
      ...FIELD_POSITIONS,
      ...(this.beforeGame && this.game.fixture.switches.dh ? ["DH" as const] : []),
      position,
    ]);
    const shift = (by: number, way: string, arrow: string): TemplateResult => {
      const move = async (): Promise<void> => {
        this.edit(swapSlots(lineup, slot, slot + by));
        await this.updateComplete;
        this.querySelectorAll<HTMLElement>(`.${way}`)[slot + by]?.focus();
      };
      return html`<button
        type="button"
        class="quiet small ${way}"
        aria-label="Move ${playerOf(club, player).name} ${way}"
        aria-disabled=${!lineup.order[slot + by]}
        @click=${move}
      >
        ${arrow}
      </button>`;
    };
    return html`<li @focusin=${() => (this.shown = { id: player, pitching: false })}>
      ${picker(`Batter ${slot + 1}`, this.eligible(position === "P", slot), player, (id) => this.edit(putPlayer(lineup, slot, id), id))}
      ${picker(
        `Position of batter ${slot + 1}`,
        [...positions].map((name) => [name, name] as const),
        position,
        (name) => this.edit(putPosition(lineup, slot, name)),
      )}
      ${this.glove({ player, position })} ${this.beforeGame ? [shift(-1, "up", "↑"), shift(1, "down", "↓")] : nothing}
    </li>`;
  }

  private heading(): TemplateResult {
    const { game } = this;
    const other = opponent(this.seat);
    const { pitcher } = game.teams[other];
    const starter = pitcher && pitchingOf(game.fixture.clubs[other], pitcher);
    return html`<div class="editor-head">
      <h2>Your lineup card</h2>
      <p class="muted">
        ${starter ? `Against ${starter.name}, ${starter.throws}HP, ${starter.pb}` : "The other starter is not yet named"}
      </p>
    </div>`;
  }

  private dressing(): TemplateResult {
    const { club, game, seat, roster } = this;
    const starters = playing(this.lineup);
    const box = (id: PlayerId): TemplateResult => {
      const { out } = statusOf(game, seat, id);
      const pitching = !isBatter(club, id);
      const toggle = (): void => {
        this.roster = roster.includes(id) ? roster.filter((other) => other !== id) : [...roster, id];
        this.keep();
      };
      return html`<label class="check" @focusin=${() => (this.shown = { id, pitching })}>
        <input
          type="checkbox"
          .checked=${roster.includes(id)}
          ?disabled=${starters.includes(id) || out !== undefined}
          @change=${toggle}
        />
        <span
          >${playerOf(club, id).name}<small
            >${out ? tellOut(out) : pitching ? pitcherBrief(game, seat, id) : batterBrief(club, id)}</small
          ></span
        >
      </label>`;
    };
    return html`<details>
      <summary>Roster: ${roster.length} of ${ROSTER_LIMIT} dressed</summary>
      <div class="dressing">${[...new Set([...club.batters, ...club.pitchers].map(({ id }) => id))].map(box)}</div>
    </details>`;
  }

  override render(): TemplateResult {
    const { game, seat, lineup, roster, beforeGame } = this;
    const answer: Answer = beforeGame ? { type: "setLineup", lineup, roster } : { type: "changeLineup", lineup };
    const whyNot = beforeGame ? whyNotLineup(game, seat, lineup, roster) : whyNotChange(game, seat, lineup);
    const mound = { id: lineup.pitcher, pitching: true };
    const handIn = (): void => void (whyNot ?? this.fire("answer", answer));
    const shortcut = (key: KeyboardEvent): void => {
      if (key.key !== "Enter" || !(key.ctrlKey || key.metaKey)) return;
      key.preventDefault();
      handIn();
    };
    return html`<fieldset class="editor" ?disabled=${this.waiting !== ""} @keydown=${shortcut}>
      ${beforeGame ? this.heading() : nothing}
      <div class="stack">
        <label class="field" @focusin=${() => (this.shown = mound)}
          >${beforeGame ? "Starting pitcher" : "Pitcher"}
          ${picker("", this.eligible(true), lineup.pitcher, (id) => this.edit(putPitcher(lineup, id), id, true))}</label
        >
        <ol class="batting-order" aria-label="Batting order">
          ${lineup.order.map((spot, slot) => this.spot(spot, slot))}
        </ol>
        ${beforeGame ? this.dressing() : nothing}
      </div>
      <div class="stack">
        ${cardOf(game, this.statistics, { side: seat, ...(this.shown ?? mound) })}
        ${this.odds && !whyNot ? oddsLine(oddsOf(game, seat, answer)) : nothing}
      </div>
      <div class="editor-foot">
        <div class="why-not" role="status">
          ${this.waiting || (whyNot ?? (beforeGame ? nothing : changeList(changesBy(game, seat, answer))))}
        </div>
        <button class="quiet" @click=${this.reset}>Start over</button>
        <button class="primary" aria-disabled=${whyNot !== null} aria-keyshortcuts="Control+Enter" @click=${handIn}>
          ${beforeGame ? "Hand in the lineup" : "Make these changes"} <kbd aria-hidden="true">Ctrl Enter</kbd>
        </button>
      </div>
    </fieldset>`;
  }
}
