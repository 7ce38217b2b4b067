const DAY_MS = 24 * 60 * 60 * 1000;

/** Sizes and times, which always apply. The lengths of names and chat are part of the protocol. */
export const LIMITS = {
  /** A socket message, or the JSON body of a request. */
  messageBytes: 128 * 1024,
  messageBrackets: 5000,
  /** A socket message this large is not even read: Socket.IO closes the connection, and can give no reason. */
  hangUpBytes: 256 * 1024,
  /** Messages in one long poll, or requests sent ahead on one connection. Past this it is closed. */
  batchMessages: 500,
  /** A request that carries a club's card files. */
  uploadBytes: 2 * 1024 * 1024,
  /** What reading one upload may take, and how many may wait their turn. */
  uploadHeapMb: 256,
  uploadReadMs: 20_000,
  uploadsWaiting: 64,
  /** On one server. */
  observersPerRoom: 5000,
  roomsPerSocket: 200,
  /** Some three times the longest real game. A what-if counts what it inherits. */
  eventsPerGame: 3000,
  /** Of one seat's orders, holds and stand-in, in one game. Each is stored, and none moves the game on. */
  changesPerSeat: 1000,
  /** What may wait for a reader, unread, before he is dropped. He rejoins from the log. */
  backlogBytes: 4 * 1024 * 1024,
  /** How long an HTTP connection may go with nothing read or written. A long poll is answered well within it. */
  stalledRequestMs: 60_000,
  /** How long an invite waits to be taken, before its game or series is deleted. */
  openInviteMs: 7 * DAY_MS,
  /** How long a league that has never started is kept after its last change. */
  formingLeagueMs: 30 * DAY_MS,
  /** How long both managers must be away from a league's overdue game before the computer finishes it. */
  leftGameMs: 20_000,
  /** How long a manager must be away from a live game, and owe a decision, before his opponent may act on it. */
  absenceMs: 120_000,
  /** How long a game must go without an event before either manager may call it off. */
  callOffIdleMs: 30 * DAY_MS,
  /** How long a game, series or league that nobody is at stays in memory, and how many such of each kind may. */
  idleStreamMs: 5 * 60 * 1000,
  idleStreams: 200,
  /** A league is some megabytes. */
  idleLeagues: 40,
  /** By one manager in one league, where each is kept for good. */
  leagueCommands: 50_000,
  keysPerManager: 50,
  clubsPerManager: 200,
  /** How long an uploaded club is kept if it is on no manager's list, and nobody has taken it into play. */
  unusedUploadMs: 30 * DAY_MS,
  /** How often the server looks for what is due, and for what has expired. */
  pollMs: 1000,
  sweepMs: 60_000,
  /** A server that has not reached its database for this long counts as having been down. */
  stallMs: 3000,
};

/** Rates, which `--no-rate-limit` lifts. */
export const RATES = {
  /** Per socket. */
  messages: { burst: 300, perSecond: 50 },
  /** What a command costs of that allowance once it is stored, so that a bot can play at full speed. */
  storedCommandCost: 0.02,
  chat: { burst: 20, perSecond: 1 },
  /** Per address. */
  newGames: { points: 120, seconds: 600 },
  newManagers: { points: 120, seconds: 600 },
  newLeagues: { points: 60, seconds: 600 },
  /** Four of the longest seasons. */
  simulatedGames: { points: 10_000, seconds: 3600 },
  downloadedGames: { points: 10_000, seconds: 600 },
  leagueChat: { points: 60, seconds: 60 },
  webhooks: { points: 20, seconds: 600 },
  uploads: { points: 60, seconds: 600 },
  requests: { points: 3000, seconds: 60 },
  connections: 500,
};

export type Limits = Readonly<typeof LIMITS>;
export type Rates = Readonly<typeof RATES>;
