import type { ClubLibrary } from "@hotcorner/cards";
import {
  addTally,
  emptyTally,
  leaguesOf,
  playerReports,
  realPlayers,
  seasonReport,
} from "@hotcorner/competition/replay";
import { BadInput } from "../bad-input";
import { dealOf } from "./deal";
import { rulesFrom, type ReplayFlags } from "./flags";
import { seasonTables } from "./tables";
import { runOnThreads } from "./threads";

export interface SeasonFlags extends ReplayFlags {
  readonly repeat: number;
  readonly players?: boolean;
}

export async function replaySeason(library: ClubLibrary, year: number, flags: SeasonFlags): Promise<void> {
  const season = library.season(year);
  if (!season) {
    throw new BadInput(
      `${flags.data} has no ${year} season of the AL and NL. "hotcorner import" loads every one that the Lahman database has, from 1901.`,
    );
  }
  const { repeat, seed, threads } = flags;
  const leagues = leaguesOf(season, rulesFrom(flags));
  for (const { name, clubs, rules } of leagues) {
    const [home, visitor] = clubs;
    if (!home || !visitor) throw new BadInput(`The ${year} ${name} has only one club here. Import the whole season.`);
    // Rules that cannot be played are refused before any thread starts.
    dealOf({ visitor, home }, rules);
  }
  const tally = emptyTally();
  await runOnThreads({
    kind: "league",
    shared: leagues,
    jobs: Array.from({ length: repeat }, (_, n) =>
      leagues.map(({ name }) => ({ name, seed: `${seed}:${year}:${n + 1}` })),
    ).flat(),
    games: repeat * leagues.reduce((sum, league) => sum + (league.clubs.length * league.games) / 2, 0),
    threads,
    take: (more) => addTally(tally, more),
  });
  const players = playerReports(tally, realPlayers(library, season), repeat);
  const report = seasonReport(season, leagues, flags, tally, players);
  if (flags.format === "table") console.log(seasonTables(report));
  else console.log(JSON.stringify(flags.players ? { ...report, players } : report, null, 2));
}
