import { FIELD_POSITIONS } from "@hotcorner/rules";
import {
  BATTING_COUNTS,
  CLUB_COUNTS,
  FIELDING_COUNTS,
  FIELDING_SPOTS,
  FIRST_SEASON,
  GAME_COUNTS,
  noCounts,
  PITCHING_COUNTS,
  type ClubRecord,
  type PlayerRecord,
  type SeasonRecord,
} from "../statistics/records";
import type { SheetRow } from "../sheet/records";
import type { Table } from "./table";

type Person = Pick<PlayerRecord, "name" | "retroId" | "bats" | "throws">;

const BATS = new Map<string, Person["bats"]>(Object.entries({ R: "R", L: "L", B: "S", S: "S" } as const));
const THROWS = new Map<string, Person["throws"]>(Object.entries({ R: "R", L: "L" } as const));

function addRow<Name extends string>(
  counts: Record<Name, number>,
  names: readonly Name[],
  table: Table,
  row: SheetRow,
): void {
  for (const name of names) counts[name] += table.count(row, name);
}

function yearOf(table: Table, row: SheetRow): number {
  const year = table.count(row, "yearID");
  if (year < 1800 || year > 9999) throw table.fault(row.row, "yearID", `"${table.text(row, "yearID")}" is not a year`);
  return year;
}

function clubIdOf(table: Table, row: SheetRow): string {
  const team = table.key(row, "teamID").toUpperCase();
  if (!/^[A-Z0-9]{1,8}$/.test(team)) throw table.fault(row.row, "teamID", `"${team}" is not a team's id, such as NYA`);
  return `${yearOf(table, row)}-${team}`;
}

/** Gathers the rows of the Lahman tables by season, club and player. Teams and People come first. */
export class SeasonBuilder {
  private readonly years = new Map<number, SeasonRecord>();
  private readonly clubs = new Map<string, ClubRecord>();
  private readonly people = new Map<string, Person>();
  private readonly players = new Map<string, PlayerRecord>();

  addTeams(table: Table): void {
    for (const row of table.rows()) {
      const year = yearOf(table, row);
      if (year < FIRST_SEASON) continue;
      const id = clubIdOf(table, row);
      if (this.clubs.has(id)) throw table.fault(row.row, "teamID", `${id} is listed twice`);
      const club: ClubRecord = {
        id,
        name: table.key(row, "name").normalize(),
        league: table.key(row, "lgID").toUpperCase(),
        division: table.text(row, "divID").toUpperCase() || undefined,
        retroId: table.text(row, "teamIDretro").toUpperCase() || undefined,
        totals: noCounts(CLUB_COUNTS),
        players: [],
      };
      addRow(club.totals, CLUB_COUNTS, table, row);
      this.clubs.set(id, club);
      if (!this.years.has(year)) this.years.set(year, { year, clubs: [] });
      this.years.get(year)?.clubs.push(club);
    }
  }

  addPeople(table: Table): void {
    for (const row of table.rows()) {
      const id = table.key(row, "playerID").toLowerCase();
      const name = `${table.text(row, "nameFirst")} ${table.text(row, "nameLast")}`;
      this.people.set(id, {
        name: name.replace(/\s+/g, " ").trim().normalize() || id,
        retroId: /^[a-z-]{5}\d{3}$/.exec(table.text(row, "retroID").toLowerCase())?.[0],
        bats: BATS.get(table.text(row, "bats").toUpperCase()),
        throws: THROWS.get(table.text(row, "throws").toUpperCase()),
      });
    }
  }

  addBatting(table: Table): void {
    this.eachStint(table, (player, row) => {
      addRow(player.batting, BATTING_COUNTS, table, row);
      const { AB, H } = player.batting;
      // The release has a few lines that are out by one or two, from box scores that disagree.
      if (H > AB + 5) throw table.fault(row.row, "H", `${H} hits in ${AB} at bats`);
    });
  }

  addPitching(table: Table): void {
    this.eachStint(table, (player, row) => {
      addRow((player.pitching ??= noCounts(PITCHING_COUNTS)), PITCHING_COUNTS, table, row);
    });
  }

  addFielding(table: Table): void {
    this.eachStint(table, (player, row) => {
      const position = table.key(row, "POS").toUpperCase();
      const spot = FIELDING_SPOTS.find((known) => known === position);
      if (spot) addRow((player.fielding[spot] ??= noCounts(FIELDING_COUNTS)), FIELDING_COUNTS, table, row);
      else if (!["DH", "PH", "PR"].includes(position))
        table.passOver("position", row.row, `"${position}" is not a position`);
    });
  }

  addAppearances(table: Table): void {
    this.eachStint(table, (player, row) => {
      for (const spot of [...FIELD_POSITIONS, "DH"] as const) player.games[spot] += table.count(row, `G_${spot}`);
      player.games.GS += table.count(row, "GS");
    });
  }

  /** In order of their ids, so that the order of the rows cannot change a card. */
  seasons(): SeasonRecord[] {
    const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);
    for (const club of this.clubs.values()) club.players.sort(byId);
    for (const season of this.years.values()) season.clubs.sort(byId);
    return [...this.years.values()].sort((a, b) => a.year - b.year);
  }

  /** Rows of seasons that Teams does not list are passed over without a note: it may be cut down to a few. */
  private eachStint(table: Table, add: (player: PlayerRecord, row: SheetRow) => void): void {
    const seen = new Map<string, number>();
    for (const row of table.rows()) {
      const clubId = clubIdOf(table, row);
      const club = this.clubs.get(clubId);
      if (!club && this.years.has(yearOf(table, row))) table.passOver("club", row.row, `Teams does not list ${clubId}`);
      if (!club) continue;
      const id = table.key(row, "playerID").toLowerCase();
      if (table.has("stint")) {
        const stint = `${club.id} ${id} ${table.text(row, "stint")} ${table.text(row, "POS")}`;
        const earlier = seen.get(stint);
        if (earlier) throw table.fault(row.row, "stint", `${id} has the same stint in row ${earlier}`);
        seen.set(stint, row.row);
      }
      const player = this.players.get(`${club.id} ${id}`) ?? this.addPlayer(club, id, table, row);
      if (table.has("stint")) player.stint = Math.max(player.stint, table.count(row, "stint"));
      add(player, row);
    }
  }

  private addPlayer(club: ClubRecord, id: string, table: Table, row: SheetRow): PlayerRecord {
    const person = this.people.get(id);
    if (!person) throw table.fault(row.row, "playerID", `${id} is not in the People table`);
    const player = {
      id,
      ...person,
      stint: 0,
      batting: noCounts(BATTING_COUNTS),
      fielding: {},
      games: noCounts(GAME_COUNTS),
    };
    this.players.set(`${club.id} ${id}`, player);
    club.players.push(player);
    return player;
  }
}
