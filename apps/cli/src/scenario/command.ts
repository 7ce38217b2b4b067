import type { Command } from "commander";
import { formatOption } from "../options";

export function addScenarioCommand(program: Command): void {
  program
    .command("scenario")
    .summary("play a scripted situation, to settle a rules question")
    .description(
      "Plays a scripted situation on the real rules, with its draws supplied. Exits 1 if an `expect` is not met.",
    )
    .argument("<file>", "the scenario, as JSON")
    .addOption(formatOption("table", "json"))
    .action(async (file: string, { format }: { format: string }) => {
      const { asTable, playThrough } = await import("./play-through");
      const { lines, misses } = playThrough(file);
      for (const text of format === "json" ? lines.map((line) => JSON.stringify(line)) : asTable(lines))
        console.log(text);
      for (const miss of misses) console.error(miss);
      if (misses.length > 0) process.exitCode = 1;
    });
}
