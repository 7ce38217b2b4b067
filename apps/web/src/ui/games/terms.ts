import type { SeriesLength, TableOptions } from "@hotcorner/protocol";
import { PRESETS, SWITCH_LABELS, SWITCHES, type Preset, type Switch, type Switches } from "@hotcorner/rules";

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
  if (seconds === null) return "Untimed";
  return seconds % 60 === 0 ? `${seconds / 60} min a decision` : `${seconds} s a decision`;
}

export function optionsInBrief({ odds, clockSeconds, listed }: Omit<TableOptions, "opponent">): string[] {
  return [odds ? "Odds shown" : "Odds hidden", clockInBrief(clockSeconds), listed ? "Public" : "Unlisted"];
}

export function lengthInBrief(length: SeriesLength): string {
  return "bestOf" in length ? `Best of ${length.bestOf}` : `${length.games} games`;
}
