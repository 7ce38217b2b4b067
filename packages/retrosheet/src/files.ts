import type { BySide, EventOf, GameEvent } from "@hotcorner/rules";
import { GameRecords } from "./game-records";
import { IdRegistry, leagueLetter, type CodedClub } from "./id-registry";

const DAY = 24 * 60 * 60 * 1000;

/** A game's id has one digit for its number on the day. */
const GAMES_A_DAY = 9;

interface Game {
  readonly teams: BySide<CodedClub>;
  readonly records: string;
}

function text(rows: Iterable<string>): string {
  return [...rows].map((row) => `${row}\r\n`).join("");
}

function header({ teams }: Game, date: string, number: number): string {
  return text([
    `id,${teams.home.code}${date.replaceAll("-", "")}${number}`,
    "version,2",
    `info,visteam,${teams.visitor.code}`,
    `info,hometeam,${teams.home.code}`,
    `info,site,${teams.home.code}00`,
    `info,date,${date.replaceAll("-", "/")}`,
    `info,number,${number}`,
    "info,starttime,0:00PM",
    "info,daynight,day",
  ]);
}

/**
 * Event files with their TEAM and ROS files, by name. A game is dated the day it was played; one with no date, such
 * as a simulated game, from 1 April of the first home club's season. Logs are read one at a time.
 */
export function retrosheetFiles(logs: Iterable<readonly GameEvent[]>): Map<string, string> {
  const registry = new IdRegistry();
  const schedule = new Map<string, Game[]>();
  const firstFree = new Map<string, number>();
  let openingDay: number | undefined;
  for (const log of logs) {
    const { clubs, createdAt = "" } = log[0] as EventOf<"GameCreated">;
    const home = registry.enter(clubs.home);
    const teams = { home, visitor: registry.enter(clubs.visitor, home) };
    openingDay ??= Date.UTC(Math.min(9000, Math.max(1000, clubs.home.year)), 3, 1);
    const played = /^\d{4}-/.test(createdAt) ? Date.parse(createdAt) : NaN;
    const first = Number.isNaN(played) ? openingDay : played - (played % DAY);
    for (let day = firstFree.get(`${first} ${home.code}`) ?? first; ; day += DAY) {
      const key = `${new Date(day).toISOString().slice(0, 10)} ${home.code}`;
      const games = schedule.get(key) ?? [];
      if (games.length === GAMES_A_DAY) continue;
      schedule.set(key, [...games, { teams, records: text(new GameRecords(registry, teams).write(log)) }]);
      firstFree.set(`${first} ${home.code}`, day);
      break;
    }
  }

  const files = new Map<string, string>();
  const append = (name: string, more: string): unknown => files.set(name, (files.get(name) ?? "") + more);
  for (const [key, games] of [...schedule].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [year, date] = [key.slice(0, 4), key.slice(0, 10)];
    games.forEach((game, index) => {
      const { home } = game.teams;
      append(
        `${year}${home.code}.EV${leagueLetter(home.club)}`,
        header(game, date, games.length > 1 ? index + 1 : 0) + game.records,
      );
      for (const team of Object.values(game.teams)) {
        if (files.has(`${team.code}${year}.ROS`)) continue;
        append(`${team.code}${year}.ROS`, text(registry.rosterRows(team)));
        append(`TEAM${year}`, text([registry.teamRow(team)]));
      }
    });
  }
  return files;
}
