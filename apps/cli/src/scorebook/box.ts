import type { EventOf, GameEvent } from "@hotcorner/rules";
import { Option, type Command } from "commander";
import { BadInput } from "../bad-input";
import { formatOption } from "../options";
import { logPaths, openLog, printable } from "./log-files";

interface BoxOptions {
  readonly format: string;
  readonly view: "box" | "plays" | "scoresheet" | "review" | "recap";
}

export function addBoxCommand(program: Command): void {
  program
    .command("box")
    .description("print a game's box score, play-by-play, scoresheet, review or recap; or the totals of several games")
    .argument("<log...>", "logs, or folders of them")
    .addOption(formatOption("table", "json"))
    .addOption(
      new Option("--view <view>", "what to show of one game")
        .choices(["box", "plays", "scoresheet", "review", "recap"])
        .default("box"),
    )
    .action(async (given: string[], { format, view }: BoxOptions) => {
      const { boxScore, RETROSHEET_NOTICE, tellRealEnding } = await import("@hotcorner/scorebook");
      const { readLog } = await import("@hotcorner/scorebook/reading/read-log");
      const { totalsView, VIEWS } = await import("./views");
      const [path = "", ...more] = logPaths(given);
      if (more.length > 0 && view !== "box")
        throw new BadInput(`--view ${view} shows one game, and ${more.length + 1} were given.`);
      const realEndings = new Set<string>();
      const open = (each: string): readonly GameEvent[] => {
        const { log } = openLog(each, readLog);
        const ending = tellRealEnding(log[0] as EventOf<"GameCreated">);
        if (ending) realEndings.add(`What really happened: ${ending}`);
        return log;
      };
      const { data, text } =
        more.length > 0 ? totalsView([path, ...more].map((each) => boxScore(open(each)))) : VIEWS[view](open(path));
      console.log(format === "json" ? JSON.stringify(data, null, 2) : printable([text, ...realEndings].join("\n\n")));
      if (realEndings.size > 0) console.error(RETROSHEET_NOTICE);
    });
}
