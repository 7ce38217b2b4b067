import { resolve } from "node:path";
import type { Command } from "commander";
import { BadInput } from "./bad-input";
import type { DataOption } from "./options";

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite database, imported seasons and real games, even while the server runs")
    .argument("<folder>", "a new folder for the copy")
    .addHelpText("after", "\nA backup is itself a data folder. To restore it: hotcorner serve --data <folder>")
    .action(async (folder: string, { data }: DataOption) => {
      if (process.env.HOTCORNER_DATABASE_URL) {
        throw new BadInput("HOTCORNER_DATABASE_URL is set, so the games are in PostgreSQL. Back them up with pg_dump.");
      }
      const { backUp, isFault, reasonOf } = await import("@hotcorner/server");
      try {
        const games = await backUp(data, resolve(folder));
        console.log(`Copied ${games} ${games === 1 ? "game" : "games"} to ${folder}.`);
        console.log(`To restore: hotcorner serve --data ${folder}`);
      } catch (error) {
        throw new BadInput(isFault(error, "setup") ? error.message : `Cannot back up to ${folder}: ${reasonOf(error)}`);
      }
    });
}
