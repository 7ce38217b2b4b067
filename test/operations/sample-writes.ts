export const OPEN = { status: "open", listed: true, winner: null, countsAs: null, summary: { home: "Owls" } };

/** The store never looks inside an event. */
export function events(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    seq: first + index,
    type: "HalfInningEnded",
    left: 2,
  }));
}

export function newGame(streamId: string, fields = {}) {
  const seats = [{ seat: "home", holder: null, inviteHash: "invite", salt: "salt" }];
  const times = { activeAt: 1000, deadline: null, expiresAt: null };
  return {
    streamId,
    kind: "game",
    events: events(1, 1),
    secrets: { secret: streamId },
    listing: OPEN,
    seats,
    waiting: [],
    ...times,
    ...fields,
  };
}

export function append(streamId: string, expected, fields = {}) {
  return { streamId, expected, events: [], activeAt: 2000, waiting: [], ...fields };
}
