import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

const RANGES = /^(1B[F789]|2B[789]|3B8|HR|K|W|HPB|BK|PB|WP|OUT)$/i;

/** An upload of a starter club's files, with every card changed to do nothing but walk. */
export async function clubWithNoOuts(url: string) {
  const file = async (name: string) => {
    const [headings, ...rows] = parse(await (await fetch(`${url}/api/clubs/1927-NYA/${name}`)).text(), { bom: true });
    const walks = (cell, column) => (headings[column] === "W" ? "11-88" : RANGES.test(headings[column]) ? "" : cell);
    const text = stringify([headings, ...rows.map((row) => row.map(walks))]);
    return { name, base64: Buffer.from(text).toString("base64") };
  };
  return { batters: await file("batters.csv"), pitchers: await file("pitchers.csv") };
}
