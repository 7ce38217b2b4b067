// Each action loads its code when it is run, so that the other commands start without the cards and the thread pool.
import { VARIANTS } from "@hotcorner/manager/variants";
import { Option, type Command } from "commander";
import { withLibrary } from "../open-library";
import { wholeNumber } from "../options";
import { withReplayFlags } from "./flags";
import type { SeasonFlags } from "./season";
import type { SimFlags } from "./sim";
import type { TrialFlags } from "./trials";

const year = wholeNumber(1901, 9999);

export function addSimCommand(program: Command): void {
  const command = program
    .command("sim")
    .description("play two clubs against each other, computer against computer")
    .argument("<visitor>", "a club's id, such as 1927-NYA, or a folder that holds batters.csv and pitchers.csv")
    .argument("<home>", "a club's id, such as 1975-CIN, or such a folder")
    .option("--games <n>", "how many games to play", wholeNumber(1, 100_000_000), 100)
    .option("--season <year>", "the season that the games are set in (default: the home club's)", year)
    .option("--park <club>", `the club whose park they are in, or "neutral" (default: the home club's)`)
    .option("--out <dir>", "write each game's log to this folder, as a .jsonl file");
  withReplayFlags(command)
    .addHelpText("after", "\nExample: hotcorner sim 1927-NYA 1975-CIN --games 1000 --seed 7 --on clutch,platoon")
    .action(async (visitor: string, home: string, flags: SimFlags) => {
      const { simulate } = await import("./sim");
      await withLibrary(flags.data, (library) => simulate(library, { visitor, home }, flags));
    });
}

export function addSeasonCommand(program: Command): void {
  const command = program
    .command("season")
    .description("replay a season of the AL and NL, and set it beside the real one")
    .argument("<year>", "an imported season, such as 1977", year)
    .option("--repeat <n>", "how many times to replay it", wholeNumber(1, 10_000), 1)
    .option("--players", "with --format json, add every player's average replay and real season");
  withReplayFlags(command)
    .addHelpText("after", "\nExample: hotcorner season 1977 --repeat 10 --seed 1 --off earlyHook,completeGame")
    .action(async (season: number, flags: SeasonFlags) => {
      const { replaySeason } = await import("./season");
      await withLibrary(flags.data, (library) => replaySeason(library, season, flags));
    });
}

export function addTrialsCommand(program: Command): void {
  const command = program
    .command("trials")
    .description("play the computer manager against copies of itself that always use one tactic")
    .argument("<club>", "the club that both manage, such as 1975-CIN")
    .option("--games <n>", "games for each variant", wholeNumber(1, 10_000_000), 20_000)
    .addOption(new Option("--only <variant>", "try just this one").choices(Object.keys(VARIANTS)));
  withReplayFlags(command).action(async (club: string, flags: TrialFlags) => {
    const { tryVariants } = await import("./trials");
    await withLibrary(flags.data, (library) => tryVariants(library, club, flags));
  });
}
