import { availableParallelism } from "node:os";
import { PRESETS, SWITCHES, type Preset, type RulesChoice, type Switch } from "@hotcorner/rules";
import { InvalidArgumentError, Option, type Command } from "commander";
import { BadInput } from "../bad-input";
import { formatOption, wholeNumber, type DataOption } from "../options";

/** The flags of every command that plays games by itself. */
export interface ReplayFlags extends DataOption {
  readonly seed: string;
  readonly threads: number;
  readonly rules: Preset;
  readonly on?: readonly Switch[];
  readonly off?: readonly Switch[];
  readonly format: "table" | "json";
}

const MOST_THREADS = 64;

/** Each thread costs about 60 MB, so a large machine does not use all of its cores unless asked to. */
const USUAL_THREADS = 8;

function switchList(text: string, earlier: readonly Switch[] = []): Switch[] {
  const named = text.split(",").map((word) => {
    const name = SWITCHES.find((each) => each.toLowerCase() === word.trim().toLowerCase());
    if (!name) throw new InvalidArgumentError(`"${word}" is not a rule switch. Choose from ${SWITCHES.join(", ")}.`);
    return name;
  });
  return [...earlier, ...named];
}

export function withReplayFlags(command: Command): Command {
  return command
    .option("--seed <seed>", "any text; the same seed gives the same games on any number of threads", "1")
    .option(
      "--threads <n>",
      "worker threads",
      wholeNumber(1, MOST_THREADS),
      Math.min(USUAL_THREADS, availableParallelism()),
    )
    .addOption(
      new Option("--rules <preset>", "the rules to start from").choices(Object.keys(PRESETS)).default("advanced"),
    )
    .option("--on <switches>", `rule switches to turn on, with commas: ${SWITCHES.join(", ")}`, switchList)
    .option("--off <switches>", "rule switches to turn off", switchList)
    .addOption(formatOption("table", "json"));
}

export function rulesFrom({ rules, on = [], off = [] }: ReplayFlags): RulesChoice {
  const both = on.find((name) => off.includes(name));
  if (both) throw new BadInput(`${both} is named by both --on and --off.`);
  return { preset: rules, switches: Object.fromEntries([...on, ...off].map((name) => [name, on.includes(name)])) };
}
