import {
  type Answer,
  type Base,
  battingOf,
  type GameState,
  isBatter,
  type Lineup,
  type PlayerId,
  playerOf,
  runnerOn,
  type Side,
  whyNotChange,
  withReliever,
} from "@hotcorner/rules";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../../ui/part";
import { cardOf, type Statistics } from "../game/cards-of";
import { batBrief, batterBrief, pitcherBrief, reliefBrief } from "../game/briefs";
import { doubleSwitch } from "./lineup-edits";
import { BASE_NAMES, lastName } from "../game/names";
import { oddsLine, oddsOf, winChange } from "./odds";
import { picker } from "./picker";
import { candidates, occupiedBases, suits, type Swap, swapAnswer, whyNotSwap } from "./substitutes";

/** Picks a pinch hitter, a pinch runner or a reliever, with or without a double switch. Fires `answer`. */
@customElement("hc-substitution")
export class Substitution extends Part {
  @property({ attribute: false }) game!: GameState;
  @property({ attribute: false }) seat!: Side;
  @property({ attribute: false }) swap!: Swap;
  @property({ attribute: false }) statistics: Statistics = {};
  @property({ type: Boolean }) odds = true;
  @state() private player: PlayerId | undefined;
  @state() private base: Base | undefined;
  /** Where the reliever bats in a double switch, and who comes in with him. */
  @state() private switchSlot = -1;
  @state() private fielder: PlayerId | undefined;

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>("input:checked")?.focus();
  }

  private candidate(id: PlayerId, chosen: PlayerId, base: Base): TemplateResult {
    const { game, seat, swap } = this;
    const club = game.fixture.clubs[seat];
    const { obr, sp } = battingOf(club, id);
    const brief =
      swap === "relieve"
        ? `${pitcherBrief(game, seat, id)} · ${reliefBrief(game, seat, id)}`
        : swap === "pinchRun"
          ? `OBR ${obr} · SP ${sp}`
          : `${batterBrief(club, id)} · ${batBrief(club, id)}`;
    return html`<label class="check">
      <input type="radio" name="substitute" .checked=${id === chosen} @change=${() => (this.player = id)} />
      <span>${playerOf(club, id).name}<small>${whyNotSwap(game, seat, swap, id, base) ?? brief}</small></span>
      ${this.odds ? winChange(oddsOf(game, seat, swapAnswer(swap, id, base))) : nothing}
    </label>`;
  }

  /** The controls of a double switch and the lineup that they make, where the pitcher bats. */
  private switching(pitcher: PlayerId): { controls: TemplateResult; lineup: Lineup | null } | null {
    const { game, seat, switchSlot } = this;
    const club = game.fixture.clubs[seat];
    const straight = withReliever(game, seat, pitcher);
    const bench = game.teams[seat].bench.filter((id) => id !== pitcher && isBatter(club, id));
    if (!bench.length || !straight.order.some((spot) => spot.position === "P")) return null;
    const position = straight.order[switchSlot]?.position ?? "";
    const suited = bench.find((id) => position in playerOf(club, id).fielding) ?? bench[0];
    const fielder = bench.find((id) => id === this.fielder) ?? (suited as PlayerId);
    const slots = straight.order.flatMap(({ player, position }, slot): [number, string][] =>
      position === "P" ? [] : [[slot, `${slot + 1}. for ${lastName(club, player)}, ${position}`]],
    );
    const fielders = bench.map((id): [PlayerId, string] => [id, `${lastName(club, id)} (${batterBrief(club, id)})`]);
    const controls = html`<label class="field"
        >Double switch: he bats
        ${picker("", [[-1, "in the pitcher's place"], ...slots], switchSlot, (slot) => (this.switchSlot = slot))}</label
      >
      ${position ? html`<label class="field">New ${position}, batting in the pitcher's place ${picker("", fielders, fielder, (id) => (this.fielder = id))}</label>` : nothing}`;
    return { controls, lineup: position ? doubleSwitch(straight, switchSlot, fielder) : null };
  }

  override render(): TemplateResult {
    const { game, seat, swap } = this;
    const club = game.fixture.clubs[seat];
    const bench = candidates(game, seat, swap);
    const player = this.player ?? (bench[0] as PlayerId);
    const bases = swap === "pinchRun" ? occupiedBases(game) : [];
    const base = this.base ?? bases.findLast((on) => !whyNotSwap(game, seat, swap, player, on)) ?? 1;
    const runners = bases.map((on): [Base, string] => [
      on,
      `${lastName(club, runnerOn(game, on)?.player ?? player)} on ${BASE_NAMES[on]}`,
    ]);
    const { controls, lineup } = (swap === "relieve" && this.switching(player)) || {};
    const answer: Answer = lineup ? { type: "changeLineup", lineup } : swapAnswer(swap, player, base);
    const whyNot = lineup ? whyNotChange(game, seat, lineup) : whyNotSwap(game, seat, swap, player, base);
    const usual = bench.filter((id) => suits(club, swap, id));
    const others = bench.slice(usual.length);
    const list = (ids: PlayerId[]): TemplateResult =>
      html`<div class="candidates">${ids.map((id) => this.candidate(id, player, base))}</div>`;
    const send = (submit: Event): void => {
      submit.preventDefault();
      if (!whyNot) this.fire("answer", answer);
    };
    return html`<form class="editor" @submit=${send}>
      <div class="stack">
        ${swap === "pinchRun" ? html`<label class="field">Run for ${picker("", runners, base, (on) => (this.base = on))}</label>` : nothing}
        <fieldset aria-label="Who goes in">
          ${list(usual)}
          <details ?hidden=${!others.length} ?open=${!usual.length}>
            <summary>${swap === "relieve" ? "Position players" : "Pitchers"}</summary>
            ${list(others)}
          </details>
        </fieldset>
        ${controls}
      </div>
      <div class="stack">
        ${cardOf(game, this.statistics, { side: seat, id: player, pitching: swap === "relieve" })}
        ${this.odds ? oddsLine(oddsOf(game, seat, answer)) : nothing}
      </div>
      <div class="editor-foot">
        <p class="why-not" role="status">${whyNot}</p>
        <button class="primary" aria-disabled=${whyNot !== null}>
          ${swap === "relieve" ? "Bring in" : "Send in"} ${lastName(club, player)}
        </button>
      </div>
    </form>`;
  }
}
