import {
  battingOf,
  isPitcher,
  playerOf,
  withoutAccents,
  type Club,
  type Player,
  type PlayerId,
} from "@hotcorner/rules";
import { nickname, surname } from "@hotcorner/scorebook";

/** A club under the code that one export gives it. */
export interface CodedClub {
  readonly code: string;
  readonly club: Club;
  readonly ids: Map<PlayerId, string>;
}

/** The formats have no way to escape a comma or a quote, and older readers know no accents. */
export function plain(text: string): string {
  const letters = withoutAccents(text).replaceAll("’", "'");
  const words = letters.replace(/[^\p{L}\p{N}.' -]+/gu, " ").replace(/^[.' -]+/, "");
  return words.replace(/ +/g, " ").slice(0, 40).trim() || "Unknown";
}

function firstAndLast({ name }: Player): { first: string; last: string } {
  const last = surname(name);
  const rest = name.trim().replace(last, "");
  return { first: /[\p{L}\p{N}]/u.test(rest) ? plain(rest) : "", last: plain(last) };
}

function letters(text: string, length: number, filler: string): string {
  return text
    .replace(/[^a-z]/gi, "")
    .slice(0, length)
    .padEnd(length, filler);
}

export function leagueLetter(club: Club): string {
  return club.league === "AL" ? "A" : club.league === "NL" ? "N" : club.league === "FL" ? "F" : "R";
}

/**
 * Gives out team codes and player ids. Readers look a player up by id alone, so the same man on two clubs, or a club
 * playing itself, gets a second id; and two seasons of one franchise get two codes.
 */
export class IdRegistry {
  private readonly teams = new Map<string, CodedClub>();
  private readonly taken = new Set<string>();

  /** `other` is the opponent, if it has been entered. */
  enter(club: Club, other?: CodedClub): CodedClub {
    const key = JSON.stringify([
      club.id,
      club.name,
      [...club.batters, ...club.pitchers].map(({ id, name }) => id + name),
    ]);
    const slot = other && this.teams.get(key) === other ? `${key} again` : key;
    let team = this.teams.get(slot);
    if (!team) {
      const own = club.retroId ?? (club.custom ? "" : club.id.slice(5));
      const usual = /^[A-Z0-9]{3}$/.test(own) ? own : letters(plain(club.name), 3, "X").toUpperCase();
      const code = this.firstUnused(usual, (n) => `${usual.slice(0, 3 - String(n + 1).length)}${n + 1}`);
      this.teams.set(slot, (team = { code, club, ids: new Map() }));
    }
    return team;
  }

  idOf(team: CodedClub, id: PlayerId): string {
    let known = team.ids.get(id);
    if (known === undefined) {
      const player = playerOf(team.club, id);
      const { first, last } = firstAndLast(player);
      // Retrosheet's own numbers for players end below 700.
      const stem = `${letters(last, 4, "-")}${letters(first, 1, "-")}`.toLowerCase().replace(/^-/, "x");
      const invented = (n: number): string => `${stem.slice(0, 8 - String(700 + n).length)}${700 + n}`;
      const own =
        player.retroId !== undefined && /^[a-z][a-z-]{4}\d{3}$/.test(player.retroId) ? player.retroId : invented(1);
      team.ids.set(id, (known = this.firstUnused(own, invented)));
    }
    return known;
  }

  teamRow({ code, club }: CodedClub): string {
    const called = nickname(club);
    const city = club.name.slice(0, club.name.indexOf(called));
    return [code, leagueLetter(club), plain(`${club.year} ${city}`), plain(called)].join(",");
  }

  rosterRows(team: CodedClub): string[] {
    const { club, code } = team;
    const rows = [...new Set([...club.batters, ...club.pitchers].map(({ id }) => id))].map((id) => {
      const player = playerOf(club, id);
      const { first, last } = firstAndLast(player);
      const [usual] = Object.entries(player.fielding).sort((a, b) => (b[1].games ?? 0) - (a[1].games ?? 0));
      const position = usual?.[0] ?? (isPitcher(club, id) ? "P" : "DH");
      const bats = battingOf(club, id).bats.replace("S", "B");
      return [this.idOf(team, id), last, first, bats, player.throws, code, position].join(",");
    });
    return rows.sort();
  }

  private firstUnused(wanted: string, otherwise: (n: number) => string): string {
    let name = wanted;
    for (let n = 1; this.taken.has(name); n++) name = otherwise(n);
    this.taken.add(name);
    return name;
  }
}
