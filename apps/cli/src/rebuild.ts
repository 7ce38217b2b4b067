import type { Command } from "commander";
import { BadInput } from "./bad-input";
import { databaseOption, type DatabaseOptions } from "./options";

export function addRebuildCommand(program: Command): void {
  program
    .command("rebuild")
    .description("make a stopped server's lists of games and series again, from their logs")
    .addOption(databaseOption())
    .action(async (place: DatabaseOptions) => {
      const { createLog, isFault, rebuildListings, systemEnvironment } = await import("@hotcorner/server");
      try {
        const { rebuilt, damaged } = await rebuildListings(place, systemEnvironment(createLog()));
        console.log(`Games and series listed again: ${rebuilt}.`);
        if (damaged.length > 0) console.log(`Left as they were, since they cannot be read: ${damaged.join(", ")}.`);
      } catch (error) {
        throw isFault(error, "setup") ? new BadInput(error.message) : error;
      }
    });
}
