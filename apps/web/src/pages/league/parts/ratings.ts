import type { CardRatings } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";

export const RATINGS_NOTE =
  "Value is his runs above a replacement player, over 162 games. H, HR, BB and SO are numbers on his card, of 64. PA and IP are a full season's work.";

/** Such as "Bats L · H 19 · HR 7 · BB 12 · SP C · 690 PA". */
export function ratingsLine({ batting, pitching }: CardRatings): string {
  const lines = [
    batting &&
      `Bats ${batting.bats} · H ${batting.H} · HR ${batting.HR} · BB ${batting.BB} · SP ${batting.speed} · ${batting.PA} PA`,
    pitching &&
      `${pitching.throws}H ${pitching.starter ? "starter" : "reliever"} · PB ${pitching.pb} · ERA ${pitching.ERA.toFixed(2)} · SO ${pitching.SO} · ${pitching.IP} IP`,
  ];
  return lines.filter(Boolean).join(" / ");
}

export function valueOf({ value }: { readonly value: number }): TemplateResult {
  return html`<b class="value"><span class="spoken">Value </span>${Math.round(value) || 0}</b>`;
}
