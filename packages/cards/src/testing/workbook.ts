import { zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>';

/** As a spreadsheet keeps what was typed: a number, a range that looks like a date as one, or text. */
function cellOf(typed: string, address: string): string {
  if (typed === "") return `<c r="${address}" s="0"/>`;
  if (/^\d+$/.test(typed)) return `<c r="${address}"><v>${typed}</v></c>`;
  const [, month, day] = /^([1-9]|1[0-2])-([1-9]|[12]\d)$/.exec(typed) ?? [];
  if (!month) return `<c r="${address}" t="inlineStr"><is><t>${typed}</t></is></c>`;
  const serial = (Date.UTC(2024, Number(month) - 1, Number(day)) - Date.UTC(1899, 11, 30)) / 86_400_000;
  return `<c r="${address}" s="1"><v>${serial}</v></c>`;
}

function sheetOf(csv: string): string {
  const rows = csv.split("\n").map((line, row) => {
    const cells = line
      .split(",")
      .map((typed, column) => cellOf(typed, `${String.fromCharCode(65 + column)}${row + 1}`));
    return `<row r="${row + 1}">${cells.join("")}</row>`;
  });
  return `<worksheet xmlns:r="${OFFICE}"><sheetData>${rows.join("")}</sheetData></worksheet>`;
}

/** An .xlsx file with a sheet for each table, of up to 26 columns. `edit` is given the XML of each part. */
export function workbook(tables: Record<string, string>, edit = (xml: string): string => xml): Uint8Array {
  const names = Object.keys(tables);
  const sheets = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = names.map((_, at) => `<Relationship Id="s${at}" Type="${OFFICE}/worksheet" Target="${at}.xml"/>`);
  const parts: [string, string][] = [
    ["workbook.xml", `<workbook xmlns:r="${OFFICE}"><workbookPr/><sheets>${sheets.join("")}</sheets></workbook>`],
    ["_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ["styles.xml", STYLES],
    ...Object.values(tables).map((csv, at): [string, string] => [`${at}.xml`, sheetOf(csv)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [`xl/${name}`, Buffer.from(edit(xml))])));
}
