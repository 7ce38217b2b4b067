import {
  onlySwitches,
  PRESETS,
  SWITCH_LABELS,
  SWITCHES,
  switchConflict,
  type Preset,
  type Switch,
  type Switches,
} from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ClubElement } from "../clubs/club-element";
import { DAY, HOUR } from "../durations";
import { closeModal, modal } from "../modal";
import { checkbox } from "../checkbox";
import type { GamePlan } from "./game-plan";
import { chosenSetting, homeSetting, parkField, seasonField, type UsualSetting } from "./setting-fields";
import { segments } from "../segments";
import { SWITCH_GROUPS, SWITCH_NOTES } from "../games/switch-notes";
import { clockInBrief, optionsInBrief, PRESET_CHOICES, presetOf, rulesInBrief } from "../games/terms";

const CLOCKS = [null, 15, 30, 60, 120, 300, HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

/** The rules and options of a plan: a preset here, and the rest in a dialog. `clubId` is the home club. Fires `amend`. */
@customElement("hc-rules-picker")
export class RulesPicker extends ClubElement {
  @property({ attribute: false }) plan!: GamePlan;
  /** By default, the home club's. */
  @property({ attribute: false }) usual: UsualSetting | null = null;
  @state() private open = false;

  private isUsual(name: Switch, preset: Preset): boolean {
    if (name === "dh" || name === "autoRunner") return this.reply?.ok === true && this.reply.club[name];
    return PRESETS[preset].includes(name);
  }

  private switchesOf({ preset, switches }: GamePlan): Switches {
    return onlySwitches(SWITCHES.filter((name) => switches[name] ?? this.isUsual(name, preset)));
  }

  /** A season or a park goes with its switch, so that none is sent that he cannot see. */
  private amend(change: Partial<GamePlan>): void {
    const { era, parks } = this.switchesOf({ ...this.plan, ...change });
    this.fire("amend", { ...change, ...(!era && { season: null }), ...(!parks && { park: null }) });
  }

  private setSwitch(name: Switch, on: boolean): void {
    this.amend({ switches: { ...this.plan.switches, [name]: on } });
  }

  /** What was added to either preset, such as the designated hitter, stays as it was. */
  private setPreset(preset: Preset): void {
    const decided = [...PRESETS.advanced, ...PRESETS.basic].map((name) => [name, undefined] as const);
    this.amend({ preset, switches: { ...this.plan.switches, ...Object.fromEntries(decided) } });
  }

  private setClock({ target }: Event): void {
    this.amend({ clockSeconds: Number((target as HTMLSelectElement).value) || null });
  }

  private options(): TemplateResult {
    const { odds, listed, clockSeconds } = this.plan;
    const clocks = CLOCKS.map(
      (seconds) =>
        html`<option value=${seconds ?? 0} .selected=${seconds === clockSeconds}>${clockInBrief(seconds)}</option>`,
    );
    return html`<fieldset>
      <legend>At the table</legend>
      ${checkbox("Show the odds", "Each choice shows its odds and its change in win expectancy.", odds, (odds) => this.amend({ odds }))}
      ${checkbox("Public", "Listed in the lobby. Otherwise only those with the link can watch.", listed, (listed) => this.amend({ listed }))}
      <label class="field">
        Decision clock
        <select @change=${this.setClock}>
          ${clocks}
        </select>
        <small>When it runs out, the ordinary choice is played. A starting lineup gets four times as long.</small>
      </label>
    </fieldset>`;
  }

  private setting(switches: Switches): TemplateResult {
    const club = this.reply?.ok ? this.reply.club : null;
    const usual = this.usual ?? homeSetting(club?.custom ? undefined : club?.year);
    const amend = (change: Partial<GamePlan>): void => this.amend(change);
    return html`<fieldset>
      <legend>Season and ballpark</legend>
      ${this.switchBox("era", switches)} ${switches.era ? seasonField(this.plan, usual, amend) : ""}
      ${this.switchBox("parks", switches)} ${switches.parks ? parkField(this.plan, usual, amend) : ""}
    </fieldset>`;
  }

  private switchBox(name: Switch, switches: Switches): TemplateResult {
    return checkbox(SWITCH_LABELS[name], SWITCH_NOTES[name], switches[name], (on) => this.setSwitch(name, on));
  }

  /** In a form, Enter on a checkbox would start the game from behind the dialog. */
  private pressed(key: KeyboardEvent): void {
    if (key.key !== "Enter" || key.defaultPrevented || !(key.target instanceof HTMLInputElement)) return;
    key.preventDefault();
    closeModal(key.target);
  }

  private sheet(switches: Switches, verdict: TemplateResult): TemplateResult {
    return html`<div class="switches" @keydown=${this.pressed}>
        ${this.setting(switches)} ${this.options()}
        ${SWITCH_GROUPS.map(
          ([title, names]) =>
            html`<fieldset>
              <legend>${title}</legend>
              ${names.map((name) => this.switchBox(name, switches))}
            </fieldset>`,
        )}
      </div>
      <div class="verdict">
        ${verdict}
        <button type="button" class="primary" @click=${({ target }: Event) => closeModal(target)}>Done</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { plan, open } = this;
    const switches = this.switchesOf(plan);
    // The reason gives each switch's short name too, which only a program needs.
    const conflict = switchConflict(switches)?.replace(/ \(\w+\)/g, "");
    const verdict = conflict
      ? html`<p class="notice bad conflict" role="alert" tabindex="-1">${conflict}</p>`
      : html`<p class="small muted">
          ${[rulesInBrief(switches), ...chosenSetting(plan), ...optionsInBrief(plan)].join(" · ")}
        </p>`;
    return html`<div class="pair">
        ${segments("Rules", PRESET_CHOICES, presetOf(switches), (preset) => preset && this.setPreset(preset))}
        <button type="button" aria-haspopup="dialog" @click=${() => (this.open = true)}>Rules and options</button>
      </div>
      ${open ? modal("Rules and options", this.sheet(switches, verdict), () => (this.open = false)) : verdict}`;
  }
}
