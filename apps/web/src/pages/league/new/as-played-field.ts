import { html, type TemplateResult } from "lit";
import { checkbox } from "../../../ui/checkbox";
import { BLANK_PLAN, type Amend, type LeaguePlan } from "./league-plan";
import type { Library } from "./presets";

/** Real lineups need no limit on usage. */
export function withAsPlayed(asPlayed: boolean): Partial<LeaguePlan> {
  return { asPlayed, usagePercent: asPlayed ? null : BLANK_PLAN.usagePercent };
}

export function asPlayedField({ year, asPlayed }: LeaguePlan, { played }: Library, amend: Amend): TemplateResult {
  const note = "The real schedule, starters and lineups, from Retrosheet.";
  if (year !== null && played.includes(year))
    return checkbox("As played", note, asPlayed, (on) => amend(withAsPlayed(on)));
  return html`<p class="small muted">
    With <a href="/history">its real games imported</a>, ${year} can have its real schedule, starters and lineups.
  </p>`;
}
