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
