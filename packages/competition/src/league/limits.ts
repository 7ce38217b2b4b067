/** What a league may ask for. This file imports nothing, so that a form can load it alone. */
export const LEAGUE_LIMITS = {
  teams: { least: 2, most: 30 },
  /** None makes a knockout tournament, which needs play-offs. */
  gamesPerTeam: { least: 0, most: 162 },
  /** Nine batters and a pitcher, at the least. */
  rounds: { least: 10, most: 40 },
  pool: 4000,
  bestOf: [1, 3, 5, 7, 9],
  pickSeconds: { least: 1, most: 7 * 86_400 },
  roundSeconds: { least: 1, most: 30 * 86_400 },
  extensionSeconds: { least: 1, most: 30 * 86_400 },
  usagePercent: { least: 50, most: 300 },
  nameLength: 60,
  /** Each way, in one trade. */
  playersTraded: 6,
  /** Offers that one team may have open. */
  openOffers: 10,
  /** How far trades may take a roster above its size. */
  extraPlayers: 3,
  /** Offers, signings, releases and changes of name by one team in one season. */
  movesPerSeason: 300,
  seasons: 30,
} as const;

export const LEAGUE_DEFAULTS = { usagePercent: 110, keepers: 5, rounds: 25, order: "serpentine" } as const;
