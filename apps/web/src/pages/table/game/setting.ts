import type { GameSetting } from "@hotcorner/rules";

/** Such as "1975 season · Riverfront Stadium (runs +2%)". Empty with neither rule on. */
export function settingName({ season, park }: GameSetting = {}): string {
  const change = Math.round(100 * ((park?.runs ?? 1) - 1));
  const effect = change === 0 ? "" : ` (runs ${change > 0 ? "+" : "−"}${Math.abs(change)}%)`;
  return [season && `${season} season`, park && `${park.name ?? "Neutral park"}${effect}`].filter(Boolean).join(" · ");
}
