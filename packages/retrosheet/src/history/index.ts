/** Imported real games. It reads files, so it is kept apart from the package's index, which the page loads. */
export { History, howToImport, playedBy, type ImportedGame } from "./history";
export { importHistory } from "./import-history";
export { eachDownload, isEventFile } from "./sources";
export { replayOf } from "../replay/replay";
export { takeOver, type TakeOverChoice } from "../replay/take-over";
export { seasonAsPlayed } from "../replay/as-played";
