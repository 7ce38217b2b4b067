import type { Allowance, RosterRow, Usage } from "@hotcorner/competition";
import { tellOut } from "@hotcorner/scorebook/availability";
import { inningsPitched } from "@hotcorner/scorebook/averages";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";

/** Why he cannot play the next game, or is short of his best. */
export function fitness({ status, gamesOut }: Pick<RosterRow, "status" | "gamesOut">): TemplateResult | typeof nothing {
  if (gamesOut > 0)
    return html`<small class="fitness"><span class="badge bad">Hurt</span> for ${counted(gamesOut, "game")}</small>`;
  if (status.out) return html`<small class="fitness"><span class="badge bad">Out</span> ${tellOut(status.out)}</small>`;
  if (!status.weary) return nothing;
  return html`<small class="fitness"><span class="badge">Tired</span> PB range ${status.weary} lower</small>`;
}

function meter({ used, allowed }: Allowance, unit: string, print: (count: number) => string): TemplateResult {
  if (allowed === null) return html`<small class="usage">${print(used)} ${unit}</small>`;
  return html`<small class="usage ${used >= allowed ? "spent" : ""}">
    <progress aria-hidden="true" max=${allowed} value=${used}></progress>${print(used)} of ${print(allowed)} ${unit}
  </small>`;
}

export function usageMeters({ PA, outs }: Usage): TemplateResult {
  return html`${PA && meter(PA, "PA", String)}${outs && meter(outs, "IP", inningsPitched)}`;
}

export function usageNote(percent: number | null, estimated: boolean): string {
  if (percent === null) return "This league does not limit usage.";
  const source = estimated ? "his playing time, as estimated from his card" : "his real playing time";
  return `A player may use ${percent}% of ${source}, prorated to this season. Then he sits, unless the team cannot play without him. The play-offs have an allowance of their own.`;
}
