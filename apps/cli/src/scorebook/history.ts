import { once } from "node:events";
import type { ImportedGame } from "@hotcorner/retrosheet/history";
import type { Command } from "commander";
import { BadInput } from "../bad-input";
import { withLibrary } from "../open-library";
import { formatOption, wholeNumber, type DataOption } from "../options";
import { printable } from "./log-files";

interface HistoryOptions extends DataOption {
  readonly format: "table" | "json";
  readonly club?: string;
}

function gameJson(imported: ImportedGame): string {
  const { gameId, date, clubs, series, score } = imported.listing;
  const plays = imported
    .open()
    .game.plays.map(({ n, inning, half, batting, outs, bases, score, batter, pitcher, text }) => {
      const runners = bases.map((runner) => runner?.player ?? null);
      return { n, inning, half, batting, outs, bases: runners, score, batter, pitcher, notation: text };
    });
  return JSON.stringify({ gameId, date, visitor: clubs.visitor.code, home: clubs.home.code, series, score, plays });
}

function gameRow({ listing: { gameId, date, clubs, score, innings, series } }: ImportedGame): string {
  const notes = [innings !== 9 && `${innings} innings`, series && `${series.name}, game ${series.game}`].filter(
    Boolean,
  );
  const result = `${clubs.visitor.name} ${score.visitor}, ${clubs.home.name} ${score.home}`;
  return printable(`${gameId}  ${date}  ${result}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`);
}

async function show(year: number | undefined, { data, format, club }: HistoryOptions): Promise<void> {
  const { History, howToImport, playedBy } = await import("@hotcorner/retrosheet/history");
  const { RETROSHEET_NOTICE } = await import("@hotcorner/scorebook");
  const history = new History(data);
  if (year === undefined) {
    const seasons = history.seasons();
    if (seasons.length === 0) console.error(`No real games are imported. For 1986, say: ${howToImport(1986)}`);
    for (const season of seasons) {
      const parts = [season.regular && "regular season", season.post && "post-season"].filter(Boolean);
      console.log(format === "json" ? JSON.stringify(season) : `${season.year}  ${parts.join(" and ")}`);
    }
    return;
  }
  const all = history.games(year);
  if (all.length === 0) throw new BadInput(`No game of ${year} is imported. ${howToImport(year)}`);
  const games = club === undefined ? all : all.filter(playedBy(club));
  if (games.length === 0) {
    const codes = [...new Set(all.map(({ listing }) => listing.clubs.home.code))].sort();
    throw new BadInput(`No imported game of ${year} has the club ${club}. Its home clubs are ${codes.join(", ")}.`);
  }
  for (const game of games) {
    if (!process.stdout.write(`${(format === "json" ? gameJson : gameRow)(game)}\n`))
      await once(process.stdout, "drain");
  }
  console.error(RETROSHEET_NOTICE);
}

export function addHistoryCommand(program: Command): void {
  program
    .command("history")
    .description("list the imported real games of a year, or without one the imported years")
    .argument("[year]", "such as 1986", wholeNumber(1000, 9999))
    .option("--club <code>", "only this club's games, by Retrosheet's code, such as NYN")
    .addOption(formatOption("table", "json"))
    .addHelpText("after", "\nAs JSON, each game is one line, with every play as it stood beforehand.")
    .action((year: number | undefined, options: HistoryOptions) =>
      withLibrary(options.data, () => show(year, options)),
    );
}
