import type { Club } from "./club";
import { refuse, type Refusal } from "./refusal";
import { NEUTRAL_PARK } from "./setting";

/** Every optional rule, with the name that players know it by. */
export const SWITCH_LABELS = {
  infield: "Infield position",
  pitchAround: "Pitching around",
  guardLine: "Guarding the line",
  poe: "Point of Effectiveness",
  bf: "Batters faced",
  earlyHook: "Early Hook",
  completeGame: "Complete Game and Shutout",
  reduction: "Basic reduction",
  clutch: "Clutch and rare plays",
  platoon: "Left and right",
  era: "One era for both clubs",
  parks: "Ballparks",
  range: "Fielding range",
  dh: "Designated hitter",
  autoRunner: "Extra-innings runner",
  sealed: "Sealed declarations",
} as const;

export type Switch = keyof typeof SWITCH_LABELS;
export type Switches = Readonly<Record<Switch, boolean>>;
export type Preset = "advanced" | "basic";

export const SWITCHES = Object.keys(SWITCH_LABELS) as readonly Switch[];

export const PRESETS: Readonly<Record<Preset, readonly Switch[]>> = {
  advanced: ["infield", "pitchAround", "guardLine", "poe", "bf", "earlyHook", "completeGame", "era", "parks", "range"],
  basic: ["reduction", "era"],
};

export interface RulesChoice {
  readonly preset?: Preset | undefined;
  readonly switches?: Readonly<Partial<Record<Switch, boolean | undefined>>> | undefined;
  /** The year that the game is set in under `era`; the home club's if absent. */
  readonly season?: number | undefined;
  /** Under `parks`, the id of the club whose park is played in, or "neutral"; the home club's if absent. */
  readonly park?: string | undefined;
}

export function onlySwitches(on: readonly Switch[]): Switches {
  return Object.fromEntries(SWITCHES.map((name) => [name, on.includes(name)])) as Record<Switch, boolean>;
}

function named(name: Switch): string {
  return `${SWITCH_LABELS[name]} (${name})`;
}

/** Why these switches cannot be played together, or null if they can. */
export function switchConflict(switches: Switches): string | null {
  for (const name of ["earlyHook", "completeGame"] as const) {
    if (switches[name] && !switches.bf)
      return `${named(name)} needs ${named("bf")}, which gives pitchers their grades.`;
  }
  for (const name of ["poe", "bf"] as const) {
    if (switches[name] && switches.reduction) {
      return `${named("reduction")} cannot be played with ${named(name)}: each is a way of tiring the pitcher.`;
    }
  }
  return null;
}

/** The preset, then the home club's season, then the creator's own switches. To name a park is to ask for `parks`. */
export function chooseSwitches(
  choice: RulesChoice,
  home: Pick<Club, "dh" | "autoRunner">,
): { readonly ok: true; readonly switches: Switches } | Refusal {
  const preset = onlySwitches(PRESETS[choice.preset ?? "advanced"]);
  const parks = preset.parks || (choice.park !== undefined && choice.park.toLowerCase() !== NEUTRAL_PARK.id);
  const usual = { ...preset, parks, dh: home.dh, autoRunner: home.autoRunner };
  const switches = onlySwitches(SWITCHES.filter((name) => choice.switches?.[name] ?? usual[name]));
  const conflict = switchConflict(switches);
  return conflict === null ? { ok: true, switches } : refuse("conflicting_switches", conflict);
}
