import { cardOf, clubOf, standingsView, statisticsView, teamOf } from "@hotcorner/competition";
import type { League, LeagueGame, Stage, TeamId } from "@hotcorner/competition";
import type { LeagueDownload } from "@hotcorner/protocol";
import { retrosheetFiles } from "@hotcorner/retrosheet";
import { bySide, type Club, type EventOf, type GameEvent } from "@hotcorner/rules";
import { BATTING_COUNTS, csvText, PITCHING_COUNTS } from "@hotcorner/scorebook";
import { csvFiles } from "@hotcorner/scorebook/export";
import { strToU8, zipSync } from "fflate";
import { unpackHistory } from "../../store/commit-rows";

export interface Download {
  readonly format: LeagueDownload;
  readonly season: number;
  readonly stage: Stage;
  /** Packed, by the game's id. */
  readonly logs: ReadonlyMap<string, Uint8Array>;
}

/** Everyone who has been with it this season, so that a trade does not make it another club in the files. */
function wholeClub(league: League, teamId: TeamId): Club {
  const club = clubOf(league, teamId);
  const gone = league.transactions.flatMap((each) => {
    if (each.type === "PlayerReleased") return each.teamId === teamId ? [each.cardId] : [];
    if (each.type !== "TradeMade") return [];
    return each.from === teamId ? each.give : each.to === teamId ? each.get : [];
  });
  const cards = [...new Set([...teamOf(league, teamId).roster, ...gone])].map((cardId) => cardOf(league, cardId));
  return {
    ...{ ...club, id: teamId, retroId: club.retroId ?? club.id.slice(5) },
    batters: cards.flatMap(({ batter }) => batter ?? []),
    pitchers: cards.flatMap(({ pitcher }) => pitcher ?? []),
  };
}

/** Each is dated by its day on the schedule, from 1 April. One at a time, since a season's would fill a gigabyte. */
function* logsOf(league: League, { logs, format }: Download): Iterable<readonly GameEvent[]> {
  const clubs = new Map(
    league.teams.map(({ teamId, name }) => [
      teamId,
      { ...wholeClub(league, teamId), ...(format === "csv" && { name }) },
    ]),
  );
  const year = league.rules.season ?? new Date(league.createdAt).getUTCFullYear();
  const dateOf = ({ day }: LeagueGame): string => new Date(Date.UTC(year, 3, day)).toISOString();
  for (const game of league.games) {
    const packed = logs.get(game.gameId ?? "");
    if (!packed) continue;
    const events = unpackHistory(packed, `game ${game.gameId}`).events as readonly GameEvent[];
    const created = { ...(events[0] as EventOf<"GameCreated">), createdAt: dateOf(game) };
    yield events.with(0, { ...created, clubs: bySide((side) => clubs.get(game[side]) as Club) });
  }
}

function totalsCsv(league: League, stage: Stage): Record<string, string> {
  const { batters, pitchers } = statisticsView(league, stage);
  const table = <Count extends string>(
    rows: readonly (Record<Count | "G", number> & Record<"teamId" | "cardId" | "name", string>)[],
    counts: readonly Count[],
  ): string =>
    csvText([
      ["team", "id", "name", "G", ...counts],
      ...rows.map((row) => [
        teamOf(league, row.teamId).name,
        row.cardId,
        row.name,
        row.G,
        ...counts.map((n) => row[n]),
      ]),
    ]);
  const standings = standingsView(league).divisions.flatMap(({ name: division, teams }) =>
    teams.map(({ name, wins, losses, runs, runsAllowed }) => [division ?? "", name, wins, losses, runs, runsAllowed]),
  );
  return {
    "batting-totals.csv": table(batters, BATTING_COUNTS),
    "pitching-totals.csv": table(pitchers, PITCHING_COUNTS),
    "standings.csv": csvText([["division", "team", "W", "L", "R", "RA"], ...standings]),
  };
}

export function zipSeason(league: League, download: Download): Uint8Array {
  const logs = logsOf(league, download);
  const files =
    download.format === "csv"
      ? [...csvFiles(logs), ...Object.entries(totalsCsv(league, download.stage))]
      : [...retrosheetFiles(logs)];
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
}
