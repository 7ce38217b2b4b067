import { AVERAGE_CONDITIONS, type Club, type EraStyle } from "@hotcorner/rules";
import type { CardRow } from "./card-row";
import type { CardSheet } from "./card-sheet";
import { CONDITION_COLUMNS, STYLE_COLUMNS } from "./columns";

/** A club that names no season is managed as in the printed game's own day. */
const USUAL_YEAR = 1980;
const USUAL_STYLE: EraStyle = {
  runs: 4.3,
  sacrifices: 0.4,
  stealAttempts: 1.1,
  intentionalWalks: 0.3,
  pitchers: 2.6,
  outsPerStart: 18.8,
  completeGameShare: 0.2,
};

/** What belongs to the whole club is written once, on any batter's row. */
export function readClubColumns(
  sheet: CardSheet,
  name: string | undefined,
): Omit<Club, "batters" | "pitchers" | "roster" | "orders" | "rotation"> {
  const holding = (column: string): CardRow | undefined => {
    const [first, ...others] = sheet.rows.filter((row) => row.text(column) !== undefined);
    const rival = others.find((row) => row.text(column) !== first?.text(column));
    rival?.note(column, "it was not read, since an earlier row gives another");
    return first;
  };
  const words = (column: string, most: number): string | undefined => {
    const row = holding(column);
    const text = row?.words(column);
    if (text && text.length > most) row?.note(column, `only its first ${most} letters were read`);
    return text?.slice(0, most);
  };
  const code = (column: string): string | undefined => {
    const text = words(column, 40);
    if (text === undefined || /^[\w-]+$/.test(text)) return text;
    sheet.note("it was not read, since it is not plain letters, digits and hyphens", { column: sheet.heading(column) });
    return undefined;
  };
  const figures = <Name extends string>(
    columns: Readonly<Record<Name, readonly [string, number, number]>>,
    usual: Readonly<Record<Name, number>>,
  ): Record<Name, number> => {
    const read = { ...usual } as Record<Name, number>;
    for (const figure of Object.keys(columns) as Name[]) {
      const [column, least, most] = columns[figure];
      const kind = least < 0 ? "whole" : "decimal";
      read[figure] = holding(column)?.[kind](column, least, most) ?? usual[figure];
    }
    return read;
  };
  const [retroId, credit] = [code("Club Retro ID"), words("Club credit", 200)];
  return {
    id: code("Club ID") ?? "custom",
    year: holding("Club year")?.whole("Club year", 1800, 9999) ?? USUAL_YEAR,
    name: name?.trim().slice(0, 80) || (words("Club name", 80) ?? "Custom club"),
    league: words("Club league", 20) ?? "Custom",
    ...(retroId && { retroId }),
    custom: true,
    ...(credit && { credit }),
    dh: holding("Club DH")?.yesOrNo("Club DH") ?? false,
    autoRunner: holding("Club extra runner")?.yesOrNo("Club extra runner") ?? false,
    conditions: figures(CONDITION_COLUMNS, AVERAGE_CONDITIONS),
    style: figures(STYLE_COLUMNS, USUAL_STYLE),
  };
}
