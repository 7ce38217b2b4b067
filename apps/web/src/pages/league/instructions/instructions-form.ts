import type { Instructions, RosterRow, TeamId } from "@hotcorner/competition";
import { ROSTER_LIMIT, type Club } from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { checkbox } from "../../../ui/checkbox";
import { segments } from "../../../ui/segments";
import { Fetched } from "../data/fetched";
import { LeaguePart } from "../data/league-part";
import { PrivateSetting } from "../data/private-setting";
import { playerChecklist } from "../parts/player-checklist";
import { battingOrder } from "./batting-order";
import { forRoster, withDh, withPlayersDressed, type Order } from "./edits";
import { staffPanels } from "./staff";
import { tacticsPanel } from "./tactics";

const HANDS = [
  ["R", "Right-handers"],
  ["L", "Left-handers"],
] as const;

/** A manager's private instructions to the computer. Each change is saved as he makes it. */
@customElement("hc-instructions")
export class InstructionsForm extends LeaguePart {
  @property() teamId: TeamId = "";
  @state() private hand: "L" | "R" = "R";
  /** How his last change fared. */
  @state() private tried: "Saved." | "Not saved." | null = null;
  private readonly team = this.follow(() => this.league.api.team(this.teamId));
  private readonly club = new Fetched(
    this,
    () => this.league.rosterKey([this.teamId]),
    () => this.league.api.club(this.teamId),
  );
  private readonly setting = new PrivateSetting<Instructions>(this, async (instructions) => {
    const reply = await this.give({ type: "setInstructions", teamId: this.teamId, instructions }, "saving");
    if (reply.ok) await this.league.parts.refreshPlace();
    this.tried = reply.ok ? "Saved." : "Not saved.";
  });

  private get instructions(): Instructions {
    return this.setting.unsaved ?? this.league.mine?.instructions ?? {};
  }

  private readonly amend = (change: Instructions): void => {
    const amended = forRoster({ ...this.instructions, ...change }, this.team.body?.roster ?? []);
    // To leave out a man who has a part is refused, with the reason.
    void this.setting.set(change.inactive ? amended : withPlayersDressed(amended));
  };

  private lineups(roster: readonly RosterRow[], club: Club): TemplateResult {
    const { hand } = this;
    const { lineups } = this.instructions;
    const [order, other] = [lineups?.[hand], lineups?.[hand === "R" ? "L" : "R"]];
    const dh = this.league.view.rules.switches?.dh;
    const usual = (dh ?? club.dh) && club.orders.withDh.length > 0 ? club.orders.withDh : club.orders.withoutDh;
    const set = (next: Order | undefined): void => this.amend({ lineups: { ...lineups, [hand]: next } });
    const written = (order: Order): TemplateResult => {
      const named = order.some(({ position }) => position === "DH");
      const note = "For the games that have one. In the others, the pitcher bats ninth.";
      return html`${battingOrder(order, roster, set)}
      ${dh === undefined ? checkbox("Name a designated hitter", note, named, (on) => set(withDh(order, on, roster))) : nothing}`;
    };
    const unwritten = other
      ? "Your other lineup serves for these games too."
      : "The computer writes the card for each game.";
    return html`<section class="panel stack" aria-label="Lineups">
      <h2>Lineups</h2>
      ${segments("Against", HANDS, hand, (chosen) => (this.hand = chosen))}
      ${order ? written(order) : html`<p class="muted">${unwritten}</p>`}
      <p>
        <button class=${order ? "small" : ""} @click=${() => set(order ? undefined : (other ?? usual))}>
          ${order ? "Discard this lineup" : "Write a lineup"}
        </button>
      </p>
    </section>`;
  }

  private dressing(roster: readonly RosterRow[]): TemplateResult {
    const { inactive = [] } = this.instructions;
    const but = (ids: readonly string[]): string[] =>
      roster.flatMap(({ cardId }) => (ids.includes(cardId) ? [] : cardId));
    return html`<section class="panel stack" aria-label="Who dresses">
      <h2>Who dresses</h2>
      <p class="small muted">
        At most ${ROSTER_LIMIT} dress for a game. A player who is not ticked stays out, unless the team cannot play
        without him.
      </p>
      ${playerChecklist(`${but(inactive).length} of ${roster.length} may dress`, roster, but(inactive), (ticked) => this.amend({ inactive: but(ticked) }))}
    </section>`;
  }

  private absence(): TemplateResult {
    const { teamId } = this;
    return html`<section class="panel" aria-label="When you are away">
      <h2>When you are away</h2>
      ${checkbox(
        "Opponents may play without me",
        "They can then play against your instructions, or simulate the game, without waiting for you. Everyone sees this setting.",
        this.league.team(teamId).allowsPlayAlone,
        (allow) => void this.give({ type: "allowPlayAlone", teamId, allow }, "saving"),
      )}
    </section>`;
  }

  protected content(): TemplateResult {
    const [roster, club] = [this.team.body?.roster, this.club.body?.club];
    if (!roster || !club) return this.awaiting(roster ? this.club : this.team);
    const { instructions, amend } = this;
    const progress = this.setting.unsaved ? "Saving…" : (this.tried ?? "Changes are saved as you make them.");
    return html`<p class="muted">
        Only you can see your instructions. The computer follows them wherever it manages for you, and they fill in your
        lineup card when you play.
      </p>
      <div class="columns">
        <div class="stack">${this.lineups(roster, club)} ${this.dressing(roster)}</div>
        <div class="stack">
          ${staffPanels(instructions, roster, amend)} ${tacticsPanel(instructions, amend)} ${this.absence()}
        </div>
      </div>
      <div class="action-bar ${this.setting.unsaved || this.tried ? "" : "idle"}">
        <span class="small" role="status">${progress}</span>${this.outcomeAt("saving")}
      </div>`;
  }
}
