/** The paths that the page has a screen for. A pattern's one group, if it has one, is an id. */
export const PAGE_PATHS = {
  lobby: /^\/$/,
  game: /^\/g\/([^/]+)\/?$/,
  series: /^\/s\/([^/]+)\/?$/,
  newSeries: /^\/series\/?$/,
  leagues: /^\/leagues\/?$/,
  league: /^\/l\/([^/]+)(?:\/[^/]+){0,3}\/?$/,
  me: /^\/me\/?$/,
  clubs: /^\/clubs\/?$/,
  club: /^\/clubs\/([^/]+)\/?$/,
  print: /^\/clubs\/([^/]+)\/print\/?$/,
  upload: /^\/upload\/?$/,
  history: /^\/history(?:\/(\d{4})?)?\/?$/,
  realGame: /^\/history\/([^/]{5,})\/?$/,
  rules: /^\/rules\/?$/,
  log: /^\/log\/?$/,
} as const;

export type PageName = keyof typeof PAGE_PATHS;
