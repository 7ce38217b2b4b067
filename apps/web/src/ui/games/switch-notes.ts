import { SWITCHES, type Switch } from "@hotcorner/rules";

/** Each optional rule in a sentence, for someone who knows baseball but not this game. */
export const SWITCH_NOTES: Readonly<Record<Switch, string>> = {
  infield: "Play the infield Back, In or Corners In. Coming in stops bunts but lets slow grounders through.",
  pitchAround: "Give a dangerous batter less to hit, and risk more walks.",
  guardLine: "Take away some doubles to left, and give up more singles through the hole.",
  poe: "One long, hard inning weakens a pitcher for the rest of the game.",
  bf: "A pitcher tires once he has faced his real workload of batters.",
  earlyHook: "A starter who is hit hard in the first five innings may not recover.",
  completeGame: "A starter who is going well may find the strength to finish.",
  reduction: "The simple way to tire a pitcher: each runner and run costs him a point.",
  clutch: "Clutch hits, great catches, pickoffs, ejections and injuries.",
  platoon: "Batters do better against pitchers of the other hand.",
  era: "Players from other seasons get the cards that they would have had in the game's season.",
  parks: "Each player's own park is taken out of his card, and this game's is put in.",
  range: "Good fielders turn some hits into outs, and poor ones let some outs fall in.",
  dh: "A hitter bats for the pitcher.",
  autoRunner: "Each extra inning starts with a runner on second.",
  sealed: "Both managers declare unseen, and the calls are shown together.",
};

const TACTICS: readonly Switch[] = ["infield", "pitchAround", "guardLine", "sealed"];
const ENDURANCE: readonly Switch[] = ["poe", "bf", "earlyHook", "completeGame", "reduction"];
const SETTING_SWITCHES: readonly Switch[] = ["era", "parks"];

/** All but those of the setting, which stand beside the season and the park. Any other rule falls in the last. */
export const SWITCH_GROUPS: readonly (readonly [title: string, names: readonly Switch[]])[] = [
  ["Declarations", TACTICS],
  ["Pitchers' endurance", ENDURANCE],
  ["More of the game", SWITCHES.filter((name) => ![...TACTICS, ...ENDURANCE, ...SETTING_SWITCHES].includes(name))],
];
