import {
  type Answer,
  type Base,
  battingOf,
  type Club,
  type GameState,
  type LineupSpot,
  type PlayerId,
  playerOf,
  refuseAnswer,
  runnerOn,
  type Side,
  withReliever,
} from "@hotcorner/rules";
import { BASE_NAMES, ordinal, shortName } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../../ui/part";
import { batBrief, batterBrief, fielderBrief, pitcherBrief, reliefBrief } from "../game/briefs";
import { cardOf, type Statistics } from "../game/cards-of";
import { changeList, changesBy } from "./changes";
import { doubleSwitch, type DoubleSwitches, doubleSwitches } from "./double-switch";
import { oddsLine, oddsOf, winChange } from "./odds";
import { picker } from "../../../ui/picker";
import { candidates, occupiedBases, suits, type Swap, swapAnswer, whyNotSwap } from "./substitutes";

const NO_SWITCH = -1;

/**
 * Picks a pinch hitter, a pinch runner or a reliever, with or without a double switch. Fires `answer`, or `edit-card`
 * with the lineup so far if he wants other changes as well.
 */
@customElement("hc-substitution")
export class Substitution extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) seat!: Side;
  @property({ attribute: false }) swap!: Swap;
  @property({ attribute: false }) statistics: Statistics = {};
  @property({ type: Boolean }) odds = true;
  /** Whom the table has suggested, if a change must be made. */
  @property({ attribute: false }) suggested: PlayerId | undefined;
  @state() private player: PlayerId | undefined;
  @state() private base: Base | undefined;
  /** Where the reliever bats in a double switch, and who takes the field with him. */
  @state() private switchSlot = NO_SWITCH;
  @state() private fielder: PlayerId | undefined;

  private get club(): Club {
    return this.game.fixture.clubs[this.seat];
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>("input:checked")?.focus();
  }

  private fielderAt(switches: DoubleSwitches): PlayerId {
    const fielders = switches.fielders(this.switchSlot);
    return fielders.find((id) => id === this.fielder) ?? (fielders[0] as PlayerId);
  }

  /** What would be sent with this player, and the rest of the dialog as it stands. */
  private answerWith(player: PlayerId, base: Base): Answer {
    const switches = this.swap === "relieve" ? doubleSwitches(this.game, this.seat, player) : null;
    if (!switches?.slots.includes(this.switchSlot)) return swapAnswer(this.swap, player, base);
    return { type: "changeLineup", lineup: doubleSwitch(switches, this.switchSlot, this.fielderAt(switches)) };
  }

  private brief(id: PlayerId): string {
    const { game, seat, club } = this;
    const { obr, sp } = battingOf(club, id);
    switch (this.swap) {
      case "relieve":
        return `${pitcherBrief(game, seat, id)} · ${reliefBrief(game, seat, id)}`;
      case "pinchRun":
        return `OBR ${obr} · SP ${sp}`;
      case "pinchHit":
        return `${batterBrief(club, id)} · ${batBrief(club, id)}`;
    }
  }

  private candidate(id: PlayerId, chosen: PlayerId, base: Base): TemplateResult {
    const { game, seat, swap } = this;
    const note = whyNotSwap(game, seat, swap, id, base) ?? this.brief(id);
    const pitching = id === game.teams[seat].pitcher ? " (now pitching)" : "";
    return html`<label class="check">
      <input type="radio" name="substitute" .checked=${id === chosen} @change=${() => (this.player = id)} />
      <span>${playerOf(this.club, id).name}${pitching}<small>${note}</small></span>
      ${this.odds ? winChange(oddsOf(game, seat, this.answerWith(id, base))) : nothing}
    </label>`;
  }

  private runnerPicker(base: Base): TemplateResult {
    const runners = occupiedBases(this.game).map((on): [Base, string] => [
      on,
      `${shortName(this.club, runnerOn(this.game, on)?.player as PlayerId)} on ${BASE_NAMES[on]}`,
    ]);
    return html`<label class="field">Run for ${picker("", runners, base, (on) => (this.base = on))}</label>`;
  }

  private fielderPicker(switches: DoubleSwitches): TemplateResult {
    const { game, seat, club, switchSlot } = this;
    const { position } = switches.plain.order[switchSlot] as LineupSpot;
    const fielders = switches.fielders(switchSlot).map((id): [PlayerId, string] => {
      const stays = id === switches.holdover ? " stays in" : "";
      return [id, `${shortName(club, id)}${stays} (${fielderBrief(game, seat, id, position)})`];
    });
    return html`<label class="field"
      >New ${position}, batting ${ordinal(switches.pitcherSlot + 1)}
      ${picker("", fielders, this.fielderAt(switches), (id) => (this.fielder = id))}</label
    >`;
  }

  private switchControls(reliever: PlayerId): TemplateResult | typeof nothing {
    const { game, seat, club } = this;
    const switches = doubleSwitches(game, seat, reliever);
    if (!switches) return nothing;
    const { plain, pitcherSlot, holdover } = switches;
    const places = switches.slots.map((slot): [number, string] => {
      const leaving = shortName(club, game.teams[seat].order[slot]?.player as PlayerId);
      return [slot, `${ordinal(slot + 1)}, for ${leaving} (${plain.order[slot]?.position})`];
    });
    const switching = switches.slots.includes(this.switchSlot);
    const choose = (slot: number): void => {
      this.switchSlot = slot;
      this.fielder = undefined;
    };
    const stay =
      holdover !== null && `To keep ${shortName(club, holdover)} in the game, choose the fielder who leaves.`;
    return html`<label class="field"
        >Double switch: the reliever bats
        ${picker("", [[NO_SWITCH, `${ordinal(pitcherSlot + 1)}: no switch`], ...places], switching ? this.switchSlot : NO_SWITCH, choose)}
        ${stay && !switching ? html`<small>${stay}</small>` : nothing}</label
      >
      ${switching ? this.fielderPicker(switches) : nothing}`;
  }

  override render(): TemplateResult {
    const { game, seat, swap, club } = this;
    const bench = candidates(game, seat, swap);
    const player = this.player ?? bench.find((id) => id === this.suggested) ?? (bench[0] as PlayerId);
    const bases = swap === "pinchRun" ? occupiedBases(game) : [];
    const base = this.base ?? bases.findLast((on) => !whyNotSwap(game, seat, swap, player, on)) ?? 1;
    const answer = this.answerWith(player, base);
    const whyNot = refuseAnswer(game, seat, answer)?.error.message ?? null;
    const usual = bench.filter((id) => suits(club, swap, id));
    const others = bench.slice(usual.length);
    const list = (ids: PlayerId[]): TemplateResult =>
      html`<div class="candidates">${ids.map((id) => this.candidate(id, player, base))}</div>`;
    const send = (submit: Event): void => {
      submit.preventDefault();
      if (!whyNot) this.fire("answer", answer);
    };
    const editCard = (): void =>
      this.fire("edit-card", answer.type === "changeLineup" ? answer.lineup : withReliever(game, seat, player));
    return html`<form class="editor" @submit=${send}>
      <div class="stack">
        ${swap === "pinchRun" ? this.runnerPicker(base) : nothing}
        ${swap === "relieve" ? this.switchControls(player) : nothing}
        <fieldset aria-label="Who goes in">
          ${list(usual)}
          <details ?hidden=${!others.length} ?open=${!usual.length || others.includes(player)}>
            <summary>${swap === "relieve" ? "Position players" : "Pitchers"}</summary>
            ${list(others)}
          </details>
        </fieldset>
      </div>
      <div class="stack">
        ${cardOf(game, this.statistics, { side: seat, id: player, pitching: swap === "relieve" })}
        ${this.odds ? oddsLine(oddsOf(game, seat, answer)) : nothing}
      </div>
      <div class="editor-foot">
        <div class="why-not" role="status">${whyNot ?? changeList(changesBy(game, seat, answer))}</div>
        ${swap === "relieve" ? html`<button type="button" class="quiet" @click=${editCard}>Other changes…</button>` : nothing}
        <button class="primary" aria-disabled=${whyNot !== null}>
          ${swap === "relieve" ? "Bring in" : "Send in"} ${shortName(club, player)}
        </button>
      </div>
    </form>`;
  }
}
