import type { Command } from "commander";
import { formatOption } from "../options";
import { logPaths, openLog, printable } from "./log-files";

const STATUSES = `
Exit status:
  0  the log is whole, its draws are the committed ones, and its results follow from them
  1  an event was altered, removed or reordered; the first is named
  2  the file is not a log that this release can read
  3  the game is unfinished, so its secret is not yet revealed

A log that passes does not show that the server's operator never looked ahead in the deck,
nor that the game was really played: compare the commitment with the one shown during play.`;

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("check a saved log's draws against its commitment, and decide every play again")
    .argument("<log...>", "logs, or folders of them")
    .addOption(formatOption("table", "json"))
    .addHelpText("after", STATUSES)
    .action(async (paths: string[], { format }: { format: string }) => {
      const { parseLog } = await import("@hotcorner/scorebook/reading/read-log");
      const { verifyLog } = await import("@hotcorner/scorebook/verify/verify");
      const statuses = logPaths(paths).map((file) => {
        const { log, lines } = openLog(file, parseLog);
        const verdict = verifyLog(log);
        const failed = verdict.status === "failed";
        const line = failed ? (lines[verdict.seq - 1] ?? (lines.at(-1) ?? 0) + 1) : undefined;
        const commitment = log[0]?.type === "GameCreated" ? log[0].commitment : undefined;
        const words = failed
          ? `${file}, line ${line}: ${verdict.message}.`
          : `${file}: ${verdict.status}. ${verdict.message}\nCommitment: ${commitment}`;
        console.log(format === "json" ? JSON.stringify({ file, ...verdict, line, commitment }) : printable(words));
        return verdict.status;
      });
      process.exitCode = statuses.includes("failed") ? 1 : statuses.includes("unfinished") ? 3 : 0;
    });
}
