import {
  batterUp,
  battingSide,
  cardsInPlay,
  linesInPlay,
  currentOuting,
  type Defense,
  fieldingSide,
  type Play,
  type PlayerId,
  type Side,
} from "@hotcorner/rules";
import { shortName, stanceName } from "@hotcorner/scorebook";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Part } from "../../../ui/part";
import { actionCard } from "./action-card";
import { cardOf, type Statistics } from "../game/cards-of";
import { field } from "./field";
import type { Moment } from "../game/moment";
import { rangeName } from "../game/names";
import { pitcherWorking } from "./pitcher-working";
import { bullpen, dueUp } from "./due-up";

/** How long a play's cards stay on the table before the next batter's is dealt. */
const LINGER_MS = 2600;

/** The batter's rating that a play turned on, if it did on one. */
function ratingUsed({ clutch, bunt, hitAndRun }: Play): string {
  if (clutch === "BD") return "BD";
  return bunt ? "SAC" : hitAndRun ? "H&R" : "";
}

/**
 * The field, the two cards and the Fast Action Card. It shows either the play just made or the batter now up.
 * Fires `inspect`.
 */
@customElement("hc-felt")
export class Felt extends Part {
  @property({ attribute: false }) moment!: Moment;
  @property({ attribute: false }) statistics: Statistics = {};
  /** The declaration that this manager is weighing. It is empty if he is at bat. */
  @property({ attribute: false }) preview: Defense | null = null;
  /** In a live game the table moves on to the next batter by itself. */
  @property({ type: Boolean }) live = false;
  @state() private onPlay = false;
  private timer = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private show(onPlay: boolean): void {
    clearTimeout(this.timer);
    this.onPlay = onPlay;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { last, state: now } = this.moment;
    const earlier = changed.get("moment");
    if (changed.has("moment") && last?.step.event !== earlier?.last?.step.event) {
      const moving = this.live && !last?.open && !now.result;
      this.show(last !== null && !(moving && !earlier));
      if (moving) this.timer = window.setTimeout(() => this.show(false), LINGER_MS);
    } else if (earlier && earlier.state.teams !== now.teams && !last?.open && !now.result) {
      this.show(false);
    }
    if (changed.has("preview") && this.preview && !last?.open) this.show(false);
  }

  override render(): TemplateResult {
    const { last, state: now } = this.moment;
    const played = this.onPlay || now.result ? last : null;
    const table = played?.before ?? now;
    const defense = played?.defense ?? now.defense ?? this.preview ?? {};
    const fielding = fieldingSide(table);
    const { top } = cardsInPlay(table, defense);
    const read = played?.play.reading?.card;
    const number = Number(played?.draws.findLast((draw) => draw.for === "number")?.value);
    const card = (role: "pitcher" | "batter", side: Side, id: PlayerId): TemplateResult => {
      const choice = { side, id, pitching: role === "pitcher" };
      const inPlay = {
        table: linesInPlay(table, defense, role).map((line) => line.result),
        hit: read === role ? number : null,
        pbRange: rangeName(top),
      };
      return html`${keyed(`${side} ${id}`, cardOf(table, this.statistics, choice, inPlay))}
        <button
          class="whole-card"
          aria-label="The ${role}'s whole card"
          @click=${() => this.fire("inspect", choice)}
        ></button>`;
    };
    const { pitcher } = currentOuting(table);
    const { pitcher: named, mustLeave } = table.teams[fielding];
    // His outing stands until another begins, though he has been hit for, hurt or ejected.
    const vacant = named !== pitcher || mustLeave === pitcher;
    const gone = html`<p class="vacant-mound">
      <b>${shortName(table.fixture.clubs[fielding], pitcher)} has left the game.</b> A new pitcher is on his way.
    </p>`;
    const after = played?.step.after ?? now;
    // A play's points are logged after it, so the same pitcher's figures come from the latest state.
    const working = now.outings[fielding]?.pitcher === pitcher ? now : after;
    const hidden = !played && !now.defense && now.seals[fielding] !== null;
    const plain = (defense.infield ?? "back") === "back" && !defense.guardLine;
    return html`<div class="corner mound ${read === "pitcher" ? "read" : ""}">
        ${vacant ? gone : card("pitcher", fielding, pitcher)}
      </div>
      <div class="mound-notes">${vacant ? nothing : pitcherWorking(working, fielding)}${bullpen(table)}</div>
      <div class="park">
        ${field(after, defense, played?.play ?? null)}
        <p class="alignment ${plain ? "" : "unusual"}">${hidden ? "Sealed" : stanceName(defense)}</p>
        ${
          last && !last.open && !now.result
            ? html`<button class="small flip" @click=${() => this.show(!played)}>
                ${played ? "Next batter" : "Last play"}
              </button>`
            : nothing
        }
      </div>
      ${actionCard(last)}
      <div class="corner plate ${read === "batter" ? "read" : ""}" data-used=${played ? ratingUsed(played.play) : ""}>
        ${card("batter", battingSide(table), batterUp(table))}
      </div>
      ${dueUp(table, this.moment.steps)}`;
  }
}
