import { zipSync } from "fflate";
import yauzl from "yauzl";
import { sum } from "../math/sums";
import { filesInZip } from "../source/zip";
import { TextError } from "./lines";

const MOST_PARTS = 500;
const MOST_SHEETS = 50;
export const MOST_UNPACKED = 8 << 20;
/** A sheet is read as a full grid, so one stray cell at XFD1048576 would take gigabytes. */
const MOST_CELLS = 1_000_000;
/** Parsing slows with the square of one tag's or text's length. A spreadsheet's cell holds 32,767 letters. */
const LONGEST_TEXT = 100_000;
export const TOO_LARGE = "this workbook is too large, or has a cell far outside its table: save the cards as CSV";

const REWRITES: readonly (readonly [RegExp, string])[] = [
  // Spreadsheets write the formats of unused cells and rows, as far as the sheet's last.
  [/<c [^<>]*\/>/g, ""],
  [/<row\b[^<>]*(\/>|><\/row>)/g, ""],
  // These two would read as empty: a formula that a script wrote and nothing worked out, and an error such as #REF!.
  [
    /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>([^<]*<\/f>)?(<v ?\/>|<v><\/v>)?<\/c>/g,
    '<c $1 t="str"><v>a formula with no saved value</v></c>',
  ],
  [/(<c [^<>]*)t="e"/g, '$1t="str"'],
  // LibreOffice's spelling. Missed, it would make the PB range 2-8, as a date, into 2-7.
  [/date1904="true"/, 'date1904="1"'],
];

/** The cells from A1 to the furthest row and column that a sheet names. */
function areaOf(xml: string): number {
  if (!xml.includes("sheetData")) return 0;
  let [rows, columns] = [0, 1];
  for (const [, address = ""] of xml.matchAll(/(?<!xmlns:)\br\s*=\s*["']([^"']*)/g)) {
    const [, letters = "", row = Infinity] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    const column = [...letters].reduce((count, letter) => 26 * count + parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** A copy of a workbook that read-excel-file can be given: it sets no limits of its own, and passes over bad cells. */
export async function checkedCopy(bytes: Uint8Array): Promise<Uint8Array> {
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
  if (zip.entryCount > MOST_PARTS) throw new TextError(TOO_LARGE);
  const files = (await filesInZip(zip, "")).filter(({ name }) => /\.(xml|rels)$/.test(name));
  if (sum(files, ({ size }) => size) > MOST_UNPACKED) throw new TextError(TOO_LARGE);
  const parts: Record<string, Uint8Array> = {};
  let [sheets, largest] = [0, 0];
  for (const file of files) {
    const saved = new TextDecoder().decode(await file.read(MOST_UNPACKED));
    const xml = REWRITES.reduce((text, [pattern, rewritten]) => text.replace(pattern, rewritten), saved);
    if (xml.split("<").some(({ length }) => length > LONGEST_TEXT)) throw new TextError(TOO_LARGE);
    sheets += xml.match(/[<:]sheet\s/g)?.length ?? 0;
    largest = Math.max(largest, areaOf(xml));
    parts[file.name] = Buffer.from(xml);
  }
  if (sheets > MOST_SHEETS) throw new TextError(`this workbook has too many sheets (at most ${MOST_SHEETS})`);
  // Every sheet may name the same part.
  if (sheets * largest > MOST_CELLS) throw new TextError(TOO_LARGE);
  return zipSync(parts, { level: 0 });
}
