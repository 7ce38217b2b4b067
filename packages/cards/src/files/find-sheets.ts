import { isOldWorkbook, isZip } from "../sheet/decode";
import { TextError } from "../sheet/lines";
import { readWorkbook } from "../sheet/workbook";
import { CardSheet } from "./card-sheet";
import { BATTER_COLUMNS, PITCHER_COLUMNS, PITCHER_SHORTHAND } from "./columns";
import { excerpt, remarkOn, type CardFile, type FileRemark } from "./remarks";

const KINDS = {
  batters: { known: BATTER_COLUMNS, required: ["Player", "OUT", "HR"] },
  pitchers: { known: [...PITCHER_COLUMNS, ...PITCHER_SHORTHAND], required: ["Pitcher", "OUT", "PBR"] },
} as const;
type Kind = keyof typeof KINDS;

export interface FoundSheets extends Readonly<Record<Kind, CardSheet | null>> {
  readonly faults: FileRemark[];
  readonly notes: FileRemark[];
}

function sheetOf(file: CardFile, kind: Kind): CardSheet {
  return new CardSheet(file, KINDS[kind].known, KINDS[kind].required);
}

function kindOf(file: CardFile): Kind | null {
  const holds = (kind: Kind): boolean => {
    const sheet = sheetOf(file, kind);
    return KINDS[kind].required.every((column) => sheet.has(column));
  };
  return holds("pitchers") ? "pitchers" : holds("batters") ? "batters" : null;
}

/** A CSV file holds one kind of player. A workbook may hold both, and its sheets are told apart by their headings. */
async function sheetsIn(file: CardFile, kinds: readonly Kind[], found: FoundSheets): Promise<(CardSheet | null)[]> {
  const refuse = (message: string): null => {
    found.faults.push(remarkOn(file, message));
    return null;
  };
  if (file.bytes.length === 0) return [refuse("the file is empty")];
  if (!isZip(file.bytes)) {
    if (kinds.length === 1 || isOldWorkbook(file.bytes)) return [sheetOf(file, kinds[0] as Kind)];
    return [refuse("give the batters' file and the pitchers', or one .xlsx workbook that has a sheet for each")];
  }
  let worksheets;
  try {
    worksheets = await readWorkbook(file.bytes);
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    return [refuse(error.message)];
  }
  const sheets = worksheets.map((worksheet) => {
    const name = excerpt(worksheet.name);
    const part = { name: `${file.name}, sheet ${name}`, bytes: worksheet.bytes };
    return { name, part, kind: kindOf(part) };
  });
  // Only for want of a better, so that a sheet of statistics is no rival to the cards.
  for (const kind of kinds.filter((wanted) => !sheets.some((sheet) => sheet.kind === wanted))) {
    const nearly = sheets.find((sheet) => sheet.kind === null && sheetOf(sheet.part, kind).misspelt);
    if (nearly) nearly.kind = kind;
  }
  for (const { part, kind } of sheets) {
    if (kind && kinds.includes(kind)) continue;
    const why = kind ? `the ${kind} come from the other file` : "it lacks the headings of batters' or pitchers' cards";
    found.notes.push(remarkOn(part, `this sheet was not read: ${why}`));
  }
  return kinds.map((kind) => {
    const [sheet, rival] = sheets.filter((each) => each.kind === kind);
    if (!sheet) return refuse(`no sheet holds the ${kind}, with columns ${KINDS[kind].required.join(", ")}`);
    if (rival) return refuse(`sheets ${sheet.name} and ${rival.name} both hold ${kind}: keep one club in a workbook`);
    return sheetOf(sheet.part, kind);
  });
}

/** The batters' and pitchers' tables, from a file each or from one workbook. One that is null has a fault. */
export async function findSheets(first: CardFile, second?: CardFile): Promise<FoundSheets> {
  const found: FoundSheets = { batters: null, pitchers: null, faults: [], notes: [] };
  // A form with two fields invites choosing the same workbook in both.
  const apart = second && !(isZip(first.bytes) && Buffer.compare(first.bytes, second.bytes) === 0);
  const [batters = null, pitchers = null] = apart
    ? [...(await sheetsIn(first, ["batters"], found)), ...(await sheetsIn(second, ["pitchers"], found))]
    : await sheetsIn(first, ["batters", "pitchers"], found);
  return { ...found, batters, pitchers };
}
