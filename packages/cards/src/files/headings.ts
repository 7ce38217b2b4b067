import { columnKey } from "../sheet/sheet";
import { OTHER_HEADINGS } from "./columns";

/** S-R and H&R differ from SR and HR only by their punctuation. */
export function keyOf(heading: string): string {
  const key = columnKey(heading);
  return (key === "SR" || key === "HR") && /\p{L}[\s_\p{Pd}−/&+]+\p{L}/u.test(heading) ? `${key} apart` : key;
}

/** A column's usual heading, and then the others. */
export function headingsOf(column: string): string[] {
  return [column, ...(OTHER_HEADINGS.get(column) ?? [])];
}

/** True if one letter added, dropped or changed, or two swapped, makes one of the other. */
function isMisspelling(a: string, b: string): boolean {
  const at = [...a, ""].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || `${x[1]}${x[0]}${x.slice(2)}` === y;
}

/** The column that an unknown heading was probably meant to be. */
export function columnMeant(heading: string, columns: readonly string[]): string | undefined {
  const key = keyOf(heading);
  if (key.length < 3) return undefined;
  return columns.find((column) => headingsOf(column).some((name) => isMisspelling(key, keyOf(name))));
}
