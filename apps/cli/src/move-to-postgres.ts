import { type Command, Option } from "commander";
import { BadInput } from "./bad-input";
import type { DataOption } from "./options";

export function addMoveToPostgresCommand(program: Command): void {
  program
    .command("move-to-postgres")
    .description("copy a stopped server's SQLite database into an empty PostgreSQL database")
    .addOption(
      new Option("--database-url <url>", "postgres://user:password@host:5432/database")
        .env("HOTCORNER_DATABASE_URL")
        .makeOptionMandatory(),
    )
    .action(async ({ data, databaseUrl }: DataOption & { databaseUrl: string }) => {
      const { createLog, isFault, moveToPostgres, systemEnvironment } = await import("@hotcorner/server");
      try {
        const { games, chat, series, clubs, managers, leagues } = await moveToPostgres(
          data,
          databaseUrl,
          systemEnvironment(createLog()),
        );
        console.log(
          `Copied to PostgreSQL. Games: ${games}. Chat lines: ${chat}. Series and clubs: ${series + clubs}. Managers: ${managers}. Leagues: ${leagues}.`,
        );
        console.log(`${data} still holds them too. From now on, start the server with --database-url.`);
      } catch (error) {
        throw isFault(error, "setup") ? new BadInput(error.message) : error;
      }
    });
}
