#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { addBackupCommand } from "./backup";
import { BadInput } from "./bad-input";
import { addCardsCommand, addClubCommand } from "./cards";
import { addImportCommand } from "./import";
import { addMoveToPostgresCommand } from "./move-to-postgres";
import { dataOption } from "./options";
import { addRebuildCommand } from "./rebuild";
import { addBoxCommand } from "./scorebook/box";
import { addExportCommand } from "./scorebook/export";
import { addHistoryCommand } from "./scorebook/history";
import { addVerifyCommand } from "./scorebook/verify";
import { addServeCommand } from "./serve/serve";
import { addSeasonCommand, addSimCommand, addTrialsCommand } from "./replay/commands";
import { addScenarioCommand } from "./scenario/command";
import { addTakeDownCommand } from "./take-down";

declare const HOTCORNER_VERSION: string;

const program = new Command("hotcorner")
  .description("Live, head-to-head tabletop baseball in the browser.")
  .version(HOTCORNER_VERSION)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();

addServeCommand(program);
addScenarioCommand(program);
addImportCommand(program);
addHistoryCommand(program);
addCardsCommand(program);
addClubCommand(program);
addSimCommand(program);
addSeasonCommand(program);
addTrialsCommand(program);
addBoxCommand(program);
addExportCommand(program);
addVerifyCommand(program);
addBackupCommand(program);
addMoveToPostgresCommand(program);
addRebuildCommand(program);
addTakeDownCommand(program);

for (const command of program.commands) command.addOption(dataOption());

// A reader that has seen enough, such as `head`, is not a fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof BadInput) {
    console.error(`hotcorner: ${error.message}`);
    process.exitCode = 2;
  } else {
    throw error;
  }
}
