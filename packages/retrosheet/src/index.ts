/** Retrosheet's event, roster and team files. */
export { retrosheetFiles } from "./files";
