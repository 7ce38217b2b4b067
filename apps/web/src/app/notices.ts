import type { MyFeed, MyGame, MySeries } from "@hotcorner/protocol";
import { opponent } from "@hotcorner/rules";
import { pagePath } from "../session/links";

/** How an opponent can end a game without him. */
const ENDINGS = ["claimed", "resigned", "calledOff"] as const;
/** From the most pressing. A game has one notice, for the first of its reasons. */
const REASONS = ["rematchOffered", "seatTaken", "opponentWaiting", "callOffOffered", "turn", ...ENDINGS] as const;

export type Reason = (typeof REASONS)[number];

export interface Notice {
  /** The id of the game or series. */
  readonly id: string;
  readonly reason: Reason;
  readonly about: MyGame | MySeries;
  /** From when the game may be claimed from him. */
  readonly claimableAt: number | null;
}

export function opponentName({ managers, seat }: MyGame | MySeries): string {
  return managers[opponent(seat)]?.name ?? "Your opponent";
}

/** An offer is answered at the finished game: to open the rematch itself is to accept it. */
export function noticePath({ id, reason, about }: Notice): string {
  if (!("gameId" in about)) return pagePath("series", id);
  return pagePath("game", (reason === "rematchOffered" && about.rematchOf) || id);
}

/** Whether the page of the game or series with this id already tells him. A series' page has no countdown. */
export function isShownBy(viewed: string, { id, reason, about, claimableAt }: Notice): boolean {
  if (id === viewed) return true;
  if (!("gameId" in about)) return reason === "seatTaken" && about.currentGameId === viewed;
  if (reason === "rematchOffered") return about.rematchOf === viewed;
  if (reason === "calledOff") return about.rematchOf === viewed || about.series?.id === viewed;
  return about.series?.id === viewed && reason === "turn" && claimableAt === null;
}

function idOf(entry: MyGame | MySeries): string {
  return "gameId" in entry ? entry.gameId : entry.seriesId;
}

/** The reasons that hold in this feed for one of its games or series. */
function reasonsAt(feed: MyFeed, entry: MyGame | MySeries): Reason[] {
  if ("gameId" in entry && entry.status === "open" && entry.rematchOf) return entry.myTurn ? ["rematchOffered"] : [];
  const opposed = entry.status === "live" && !entry.managers[opponent(entry.seat)]?.computer;
  const holds: Partial<Record<Reason, unknown>> =
    "gameId" in entry
      ? {
          seatTaken: opposed && !entry.series && entry.inning === 0,
          opponentWaiting: entry.status !== "over" && feed.awaited[entry.gameId],
          turn: entry.myTurn,
          claimed: entry.result?.reason === "claimed" && entry.result.winner !== entry.seat,
          resigned: entry.result?.reason === "resigned" && entry.result.winner === entry.seat,
          calledOff: entry.result?.reason === "abandoned",
        }
      : {
          seatTaken: opposed && entry.wins.home + entry.wins.visitor === 0,
          callOffOffered: opposed && entry.callOffOfferedBy === opponent(entry.seat),
        };
  return REASONS.filter((reason) => holds[reason]);
}

function isNews(reason: Reason, entry: MyGame | MySeries, before: MyFeed | null): boolean {
  const earlier = [...(before?.games ?? []), ...(before?.series ?? [])].find(
    (each) => idOf(each) === idOf(entry) && each.seat === entry.seat,
  );
  const held = before && earlier ? reasonsAt(before, earlier) : [];
  if (held.includes(reason)) return false;
  // An offer that is withdrawn just goes.
  if (ENDINGS.some((ending) => ending === reason)) return earlier !== undefined && !held.includes("rematchOffered");
  // A rematch that he accepted himself is no news to him.
  if (reason === "seatTaken") return earlier?.status === "open" && !held.includes("rematchOffered");
  // Turns that he arrives to, or that come with a game he has just made or joined, are only counted.
  if (reason === "turn") return earlier !== undefined || (before !== null && isLaterInSeries(entry));
  return true;
}

function isLaterInSeries(entry: MyGame | MySeries): boolean {
  return "gameId" in entry && entry.series !== null && entry.series.game > 1;
}

/**
 * The notices to show after a change in his feed: what is news, and what was showing and still holds. A game that
 * may be claimed from him always has one, and any notice gives way to word of his turn. `before` is null for the first that was heard.
 */
export function nextNotices(showing: readonly Notice[], before: MyFeed | null, after: MyFeed): Notice[] {
  const notices = new Map<string, Notice>();
  for (const about of [...after.games, ...after.series]) {
    const id = idOf(about);
    const claimableAt = after.awaited[id]?.claimableAt ?? null;
    const reason = reasonsAt(after, about).find(
      (reason) =>
        isNews(reason, about, before) ||
        showing.some((shown) => shown.id === id && (shown.reason === reason || reason === "turn")) ||
        (reason === "opponentWaiting" && claimableAt !== null),
    );
    if (reason && !notices.has(id)) notices.set(id, { id, reason, about, claimableAt });
  }
  const urgency = ({ claimableAt }: Notice): number => claimableAt ?? Number.MAX_SAFE_INTEGER;
  return [...notices.values()].sort(
    (a, b) => urgency(a) - urgency(b) || REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason),
  );
}
