import { counted, listed } from "@hotcorner/scorebook/names";
import type { Offence, Tally } from "@hotcorner/server";
import { Argument, type Command } from "commander";
import { BadInput } from "./bad-input";
import { databaseOption, type DatabaseOptions } from "./options";

const NOT_FOUND: Readonly<Record<Offence["kind"], string>> = {
  name: "Nothing has that name. Give all of it, with the same capitals.",
  chat: "No chat line holds that text.",
  club: "No club has been uploaded with that id. It is the end of the club's address, and begins custom-.",
  league: "There is no league with that id. It follows /l/ in the league's address.",
};

function inWords(tally: Tally): string {
  return listed(
    Object.entries(tally).map(([what, count]) => (what === "series" ? `${count} series` : counted(count, what))),
  );
}

/** An operator has the page open, so he may paste its address in place of the id. */
function idIn(text: string): string {
  return /\/(?:clubs|l)\/([\w-]+)/.exec(text)?.[1] ?? text;
}

async function run(kind: Offence["kind"], given: string, options: DatabaseOptions & { yes?: boolean }): Promise<void> {
  const text = kind === "club" || kind === "league" ? idIn(given.trim()) : given.trim();
  if (text === "") throw new BadInput(`Say which ${kind} to take down.`);
  const { createLog, isFault, systemEnvironment, takeDown } = await import("@hotcorner/server");
  const tally = await takeDown(options, { kind, text }, options.yes === true, systemEnvironment(createLog())).catch(
    (error: unknown) => {
      throw isFault(error, "setup") || isFault(error, "unavailable") ? new BadInput(error.message) : error;
    },
  );
  if (Object.keys(tally).length === 0) throw new BadInput(NOT_FOUND[kind]);
  if (options.yes) console.log(`Taken down: ${inWords(tally)}. A page that is open may show it until it is reloaded.`);
  else console.log(`Found: ${inWords(tally)}. Nothing has changed: add --yes to take it down, which cannot be undone.`);
}

export function addTakeDownCommand(program: Command): void {
  program
    .command("take-down")
    .description("remove an offensive name, chat line, uploaded club or league, even while the server runs")
    .addArgument(new Argument("<kind>", "what to remove").choices(Object.keys(NOT_FOUND)))
    .argument("<text>", "the whole name, any part of the chat line, or the id or address of the club or league")
    .option("--yes", "remove it, and not only say where it is")
    .addOption(databaseOption())
    .action(run);
}
