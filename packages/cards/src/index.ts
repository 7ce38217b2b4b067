/** Statistics to cards, the readers of Lahman's tables and of users' card files, and the starter clubs. */
export type { CardFit } from "./maker/card-fit";
export { DataError } from "./statistics/data-error";
export { describeFault, type CardFile, type FileFault } from "./files/card-sheet";
export { readCardFiles, type CardFilesResult } from "./files/read-files";
export { writeCardFiles } from "./files/write-files";
export { importSeasons } from "./library/import-seasons";
export { ClubLibrary, type ClubListing, type Season, type SeasonClub } from "./library/library";
export type { LeagueCount, RealStatistics, RealTotals } from "./library/real-season";
export { printStarters } from "./library/print-starters";
export { SHIPPED_SEASON, shippedSeasonClubs, starterClubs } from "./starters/starters";
export { dealGame, type Deal } from "./dealing/deal-game";
export { decodeText } from "./sheet/decode";
export type { MixedClubResult, PlayerCard } from "./library/mixed-club";
export type { PlayerListing, PlayerSearch } from "./library/player-index";
export { isLahman } from "./lahman/read-lahman";
export { linesOf, TextError, type Line } from "./sheet/lines";
export { withSource } from "./source/source";
export type { SourceFile } from "./source/zip";
