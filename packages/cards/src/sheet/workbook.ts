import { stringify } from "csv-stringify/sync";
import { sum } from "../math/sums";
import { TextError } from "./lines";
import { checkedCopy, MOST_UNPACKED, TOO_LARGE } from "./workbook-parts";

/** One sheet of a workbook, as the CSV that a spreadsheet would save. */
export interface Worksheet {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A range that became a date is written in full, which the reader of ranges undoes. */
function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

/** The sheets of an .xlsx file that hold anything. It throws a `TextError`. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const { default: readExcelFile } = await import("read-excel-file/node");
  try {
    const sheets = await readExcelFile(Buffer.from(await checkedCopy(bytes)));
    // A chart on a sheet of its own is listed with no data at all.
    const filled = sheets.filter(({ data }) => Array.isArray(data) && data.length > 0);
    const rows = filled.map(({ data }) => data.map((row) => row.map(textOf)));
    // Cells can share one long text, so a small file may still hold a great deal.
    if (sum(rows.flat(), (row) => sum(row, ({ length }) => length)) > MOST_UNPACKED) throw new TextError(TOO_LARGE);
    return filled.map(({ sheet }, at) => ({
      name: sheet,
      bytes: Buffer.from(stringify(rows[at] as string[][], { bom: true })),
    }));
  } catch (error) {
    if (error instanceof TextError) throw error;
    throw new TextError("this is not an .xlsx workbook, or it is damaged: save it as .xlsx or CSV");
  }
}
