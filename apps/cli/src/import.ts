import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { BadInput } from "./bad-input";
import { withLibrary } from "./open-library";
import type { DataOption } from "./options";

interface ImportOptions extends DataOption {
  readonly starters?: string;
}

async function load(path: string, data: string): Promise<void> {
  const { importSeasons } = await import("@hotcorner/cards");
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: "{bar} {percentage}% {step}",
    barsize: 30,
    noTTYOutput: true,
    hideCursor: false,
  });
  let shown: string | null = null;
  const progress = (done: number, step: string): void => {
    if (shown === null) bar.start(1, 0, { step });
    bar.update(done, { step });
    // The import seldom yields, so the bar's own timer may not fire.
    if (step !== shown) bar.render();
    shown = step;
  };
  const notes: string[] = [];
  let clubs;
  try {
    clubs = await importSeasons(path, data, progress, (note) => notes.push(note));
    progress(1, "done");
  } finally {
    bar.stop();
  }
  for (const note of notes) console.error(`Note: ${note}`);
  const fielded = clubs.filter(({ lacks }) => !lacks);
  const years = [...new Set(fielded.map(({ year }) => year))];
  const span = years.length > 1 ? `${years.length} seasons, ${years[0]} to ${years.at(-1)},` : `${years[0]}`;
  console.log(`Imported ${fielded.length} ${fielded.length === 1 ? "club" : "clubs"} of ${span} into ${data}.`);
  if (fielded.length === clubs.length) return;
  console.log(`The statistics cannot field ${clubs.length - fielded.length} more:`);
  for (const reason of new Set(clubs.flatMap(({ lacks }) => lacks ?? []))) {
    const ids = clubs.filter(({ lacks }) => lacks === reason).map(({ id }) => id);
    console.log(`  ${reason} (${ids.length}): ${ids.slice(0, 6).join(", ")}${ids.length > 6 ? " and others" : ""}`);
  }
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("load the Lahman database, which makes every club since 1901 playable")
    .argument("<path>", "its CSV release, as a folder or a zip")
    .option("--starters <file>", "also write the starter clubs' cards to this file (for contributors)")
    .addHelpText("after", "\nDownload it from https://sabr.org/lahman-database/ (the comma-delimited version).")
    .action((path: string, { data, starters }: ImportOptions) =>
      withLibrary(data, async (library) => {
        await load(path, data);
        if (starters === undefined) return;
        const text = (await import("@hotcorner/cards")).printStarters(library);
        try {
          writeFileSync(starters, text);
        } catch (error) {
          throw new BadInput(`${starters}: cannot be written (${(error as Error).message}).`);
        }
        console.log(`Wrote the starter clubs to ${starters}.`);
      }),
    );
}
