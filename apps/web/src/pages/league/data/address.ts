import { leaguePath } from "../../../session/links";

/** A place on a league's site: /l/ID, then perhaps /season-2, then perhaps /teams, then perhaps /t1. */
export interface Address {
  /** Null for the present one. */
  readonly season: number | null;
  /** Empty for the front page. */
  readonly section: string;
  /** The id of a team or a card. */
  readonly subject: string;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function addressOf(path: string): Address {
  const parts = path.split("/").slice(3);
  const season = /^season-(\d+)$/.exec(parts[0] ?? "")?.[1];
  const [section = "", subject = ""] = parts.slice(season ? 1 : 0);
  return { season: season ? Number(season) : null, section, subject: decoded(subject) };
}

export function pathTo(leagueId: string, { season, section, subject }: Address): string {
  const parts = [season && `season-${season}`, section, encodeURIComponent(subject)];
  return [leaguePath(leagueId), ...parts.filter(Boolean)].join("/");
}
