export type SeatKind = "game" | "series";

export function pagePath(kind: SeatKind, id: string): string {
  return `/${kind === "game" ? "g" : "s"}/${encodeURIComponent(id)}`;
}

export function clubPath(id: string): string {
  return `/clubs/${encodeURIComponent(id)}`;
}

export function leaguePath(id: string): string {
  return `/l/${encodeURIComponent(id)}`;
}

/** A year's games, or one real game just before its play `at`. */
export function historyPath(yearOrGame: string | number, at?: number): string {
  return `/history/${encodeURIComponent(yearOrGame)}${at ? `?at=${at}` : ""}`;
}

/** The play that a what-if starts from, in our game or in a real one. */
export function originPath({ gameId, seq, play }: { gameId: string; seq: number; play?: number }): string {
  return play ? historyPath(gameId, play) : `${pagePath("game", gameId)}?play=${seq}`;
}

export function pageLink(kind: SeatKind, id: string): string {
  return location.origin + pagePath(kind, id);
}

// Invites and keys go in the fragment, which a browser never sends to a server, a proxy or a log.

export function inviteLink(kind: SeatKind, id: string, invite: string): string {
  return `${pageLink(kind, id)}#invite=${encodeURIComponent(invite)}`;
}

export function leagueInviteLink(id: string, invite: string): string {
  return `${location.origin}${leaguePath(id)}#invite=${encodeURIComponent(invite)}`;
}

export function keyLink(key: string): string {
  return `${location.origin}/me#key=${encodeURIComponent(key)}`;
}
