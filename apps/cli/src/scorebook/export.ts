import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent } from "@hotcorner/rules";
import type { ExportFormat } from "@hotcorner/scorebook/export";
import type { Command } from "commander";
import { BadInput } from "../bad-input";
import { formatOption } from "../options";
import { logPaths, onDisk, openLog } from "./log-files";

/** Every file is written in full before any takes its place, so that a full disk spoils no earlier export. */
function writeAll(folder: string, files: ReadonlyMap<string, string>): void {
  const names = [...files.keys()];
  const blocked = names.find((name) => existsSync(join(folder, name)) && statSync(join(folder, name)).isDirectory());
  if (blocked) throw new Error(`${blocked} is a folder`);
  mkdirSync(folder, { recursive: true });
  const partial = mkdtempSync(join(folder, ".partial-"));
  try {
    for (const [name, text] of files) writeFileSync(join(partial, name), text);
    for (const name of names) renameSync(join(partial, name), join(folder, name));
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("write games as Retrosheet event files, CSV statistics or JSON Lines")
    .argument("<log...>", "logs, or folders of them")
    .addOption(formatOption("retrosheet", "csv", "jsonl"))
    .requiredOption("--out <dir>", "folder for the files; those of an earlier export are replaced")
    .addHelpText("after", "\nTo put many games in one event file or table, name them all in one command.")
    .action(async (given: string[], { format, out }: { format: ExportFormat; out: string }) => {
      const { retrosheetFiles } = await import("@hotcorner/retrosheet");
      const { csvFiles, logFiles } = await import("@hotcorner/scorebook/export");
      const { readLog } = await import("@hotcorner/scorebook/reading/read-log");
      const paths = logPaths(given);
      function* logs(): Generator<readonly GameEvent[]> {
        for (const path of paths) {
          const { log } = openLog(path, readLog);
          const [created] = log;
          const begun =
            log.some(({ type }) => type === "PlayMade") || (created?.type === "GameCreated" && created.origin);
          if (format === "retrosheet" && !begun)
            throw new BadInput(`${path} has no play yet, so there is no event file to write.`);
          yield log;
        }
      }
      const files = { retrosheet: retrosheetFiles, csv: csvFiles, jsonl: logFiles }[format](logs());
      onDisk(`write to ${out}`, () => writeAll(out, files));
      for (const name of files.keys()) console.log(join(out, name));
    });
}
