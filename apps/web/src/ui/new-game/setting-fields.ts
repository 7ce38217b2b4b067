import { NEUTRAL_PARK } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import "./club-picker";
import type { GamePlan } from "./game-plan";

type Amend = (change: Partial<GamePlan>) => void;

/** What the season and the park are if none is chosen. A null park is a neutral one. */
export interface UsualSetting {
  readonly season: string;
  readonly park: string | null;
}

export function homeSetting(year: number | undefined): UsualSetting {
  return { season: `The home club's${year ? `: ${year}` : ""}`, park: "The home club's" };
}

/** The server knows which seasons it has, and names them if this is not one. */
export function seasonField({ season }: GamePlan, usual: UsualSetting, amend: Amend): TemplateResult {
  const set = ({ target }: Event): void => amend({ season: (target as HTMLInputElement).valueAsNumber || null });
  return html`<label class="field detail">
    Season
    <input type="number" placeholder=${usual.season} .value=${String(season ?? "")} @change=${set} />
  </label>`;
}

export function parkField({ park, theirs }: GamePlan, usual: UsualSetting, amend: Amend): TemplateResult {
  const named = park !== null && park !== NEUTRAL_PARK.id;
  const choices = [
    ["", usual.park ?? "Neutral"],
    ...(usual.park === null ? [] : [[NEUTRAL_PARK.id, "Neutral"]]),
    [named ? park : theirs, "A club that I choose"],
  ];
  return html`<div class="detail">
    <label class="field">
      Park
      <select @change=${({ target }: Event) => amend({ park: (target as HTMLSelectElement).value || null })}>
        ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === (park ?? "")}>${label}</option>`)}
      </select>
    </label>
    ${named ? html`<hc-club-picker label="The park of" .clubId=${park} @pick=${({ detail }: CustomEvent<string>) => amend({ park: detail })}></hc-club-picker>` : ""}
  </div>`;
}

/** The season and the park, where they are not the home club's. */
export function chosenSetting({ season, park }: GamePlan): string[] {
  const where = park === NEUTRAL_PARK.id ? "Neutral park" : "Chosen park";
  return [...(season ? [`Set in ${season}`] : []), ...(park ? [where] : [])];
}
