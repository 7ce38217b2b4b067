import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Club } from "@hotcorner/rules";
import { Option, type Command } from "commander";
import { BadInput } from "./bad-input";
import { clubInFiles } from "./card-files";
import { cardTables } from "./card-tables";
import { clubNamed, withLibrary } from "./open-library";
import { formatOption, type DataOption } from "./options";

interface CardOptions extends DataOption {
  readonly format: "table" | "json" | "csv";
  readonly out?: string;
  readonly name?: string;
}

async function show(club: Club, { format, out }: CardOptions): Promise<void> {
  if ((format === "csv") !== (out !== undefined)) {
    throw new BadInput("--format csv and --out go together: it writes batters.csv and pitchers.csv into that folder.");
  }
  if (out === undefined) return console.log(format === "json" ? JSON.stringify(club, null, 2) : cardTables(club));
  const { writeCardFiles } = await import("@hotcorner/cards");
  try {
    mkdirSync(out, { recursive: true });
    for (const [name, text] of Object.entries(writeCardFiles(club))) writeFileSync(join(out, `${name}.csv`), text);
  } catch (error) {
    throw new BadInput(`${out}: cannot be written (${(error as Error).message}).`);
  }
  console.log(`Wrote batters.csv and pitchers.csv to ${out}.`);
}

function outOption(): Option {
  return new Option("--out <dir>", "with --format csv, the folder for batters.csv and pitchers.csv");
}

export function addCardsCommand(program: Command): void {
  program
    .command("cards")
    .description("print a club's cards, or write them as CSV")
    .argument("<club>", "its year and Lahman team id, such as 1927-NYA")
    .addOption(formatOption("table", "json", "csv"))
    .addOption(outOption())
    .action((id: string, options: CardOptions) =>
      withLibrary(options.data, (library) => show(clubNamed(library, id), options)),
    );
}

export function addClubCommand(program: Command): void {
  program
    .command("club")
    .description("check your own cards, and print them or list every fault")
    .argument("<batters.csv>", "the batters' cards, or an .xlsx workbook that holds both")
    .argument("[pitchers.csv]", "the pitchers' cards")
    .option("--name <name>", "the club's name")
    .addOption(formatOption("table", "json", "csv"))
    .addOption(outOption())
    .action(async (batters: string, pitchers: string | undefined, options: CardOptions) => {
      await show(await clubInFiles(batters, pitchers, options.name), options);
    });
}
