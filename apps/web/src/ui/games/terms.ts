import type { GameSummary, Pace, SeriesLength, SeriesView, TableOptions } from "@hotcorner/protocol";
import {
  PRESETS,
  SWITCH_LABELS,
  SWITCHES,
  type GameSetting,
  type Park,
  type Preset,
  type Switch,
  type Switches,
} from "@hotcorner/rules";
import { clockLength } from "../durations";

export const PRESET_CHOICES = [
  ["advanced", "Advanced"],
  ["basic", "Basic"],
] as const;

/** The rules that a preset decides. The others are added to either. */
const PRESET_SWITCHES: readonly Switch[] = [...PRESETS.advanced, ...PRESETS.basic];

const PRESET_LABELS: Readonly<Record<Preset, string>> = { advanced: "Advanced", basic: "Basic" };

/** The preset that these switches keep to, if either. */
export function presetOf(switches: Switches): Preset | undefined {
  return (["advanced", "basic"] as const).find((preset) =>
    PRESET_SWITCHES.every((name) => switches[name] === PRESETS[preset].includes(name)),
  );
}

/** Such as "Advanced rules + Designated hitter". */
export function rulesInBrief(switches: Switches): string {
  const preset = presetOf(switches);
  const added = SWITCHES.filter((name) => switches[name] && !PRESET_SWITCHES.includes(name));
  return [`${preset ? PRESET_LABELS[preset] : "House"} rules`, ...added.map((name) => SWITCH_LABELS[name])].join(" + ");
}

export function clockInBrief(seconds: number | null): string {
  return seconds === null ? "Untimed" : `${clockLength(seconds)} a decision`;
}

export const PACE_LABELS: Readonly<Record<Pace, string>> = { live: "Live pace", slow: "Slow pace" };

export const PACE_NOTES: Readonly<Record<Pace, string>> = {
  live: "Played in one sitting. Stay away two minutes on your turn, and your opponent may claim the game.",
  slow: "Come and go over days or weeks. Nobody can claim the game while you are away.",
};

/** A plan that is still being made may have no pace yet. */
export function optionsInBrief(options: Omit<TableOptions, "opponent" | "pace"> & { pace?: Pace | null }): string[] {
  const { odds, clockSeconds, listed, pace } = options;
  const rest = [clockInBrief(clockSeconds), odds ? "Odds shown" : "Odds hidden", listed ? "Public" : "Unlisted"];
  return pace ? [PACE_LABELS[pace], ...rest] : rest;
}

export function settingInBrief({ season, park }: GameSetting): string[] {
  return [...(season ? [`Set in ${season}`] : []), ...(park ? [park.name ?? "Neutral park"] : [])];
}

/** Such as "Coors Field: 29% more runs than a neutral park." */
export function parkNote({ name, runs }: Park): string {
  if (!name) return "A neutral park, which favours neither hitters nor pitchers.";
  const percent = Math.round(100 * (runs - 1));
  if (percent === 0) return `${name}: as many runs as a neutral park.`;
  return `${name}: ${Math.abs(percent)}% ${percent > 0 ? "more" : "fewer"} runs than a neutral park.`;
}

export function lengthInBrief(length: SeriesLength): string {
  return "bestOf" in length ? `Best of ${length.bestOf}` : `${length.games} games`;
}

/** All that a game or series is played under. A series names its park only if that holds in every game. */
export function termsInBrief(offer: GameSummary | SeriesView): string[] {
  const [rules, options] = [rulesInBrief(offer.switches), optionsInBrief(offer.options)];
  if ("gameId" in offer) return [rules, ...settingInBrief(offer.setting), ...options];
  const { season, park } = offer.setting;
  const fixed = settingInBrief({ season, park: offer.rules.park ? park : undefined });
  const limits = offer.limitPlayingTime ? "Playing time limited" : "No playing-time limits";
  return [lengthInBrief(offer.length), rules, ...fixed, limits, ...options];
}
