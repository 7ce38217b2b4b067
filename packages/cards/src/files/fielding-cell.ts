import { AVERAGE_RANGE, FIELD_POSITIONS, type Fielding, type FieldPosition, type Player } from "@hotcorner/rules";
import type { CardRow } from "./card-row";
import { excerpt } from "./remarks";

const OUTFIELD: readonly FieldPosition[] = ["LF", "CF", "RF"];
const SPOT = "1B|2B|3B|SS|LF|CF|RF|OF|DH|C|P";
const WORD = new RegExp(
  `CD ?-?\\d+|[ER] ?-?\\d+|T ?-?[A-Z\\d]\\b|(?:${SPOT})(?![A-Z])(?: ?[-:]? ?\\d+(?![\\dB]))?|[^\\s,;/()]+`,
  "g",
);
const NO_POSITION = /\b(PINCH[- ]?(HITTER|RUNNER)|DESIGNATED HITTER|PH|PR|ONLY|AND)\b(-\d+)?/g;
/** As in 2B-SS. */
const JOINING_HYPHEN = new RegExp(`-(?=(${SPOT})\\b)`, "g");
const MIDDLING_E = 4;

type Ratings = { -readonly [Rating in keyof Fielding]?: Fielding[Rating] };

const SPELT_OUT = {
  C: /\bCATCHER\b/g,
  "1B": /\b(FIRST|1ST) BASE(MAN)?\b/g,
  "2B": /\b(SECOND|2ND) BASE(MAN)?\b/g,
  "3B": /\b(THIRD|3RD) BASE(MAN)?\b/g,
  SS: /\bSHORT ?STOP\b/g,
  LF: /\bLEFT FIELD(ER)?\b/g,
  CF: /\bCENT(ER|RE) FIELD(ER)?\b/g,
  RF: /\bRIGHT FIELD(ER)?\b/g,
  OF: /\bOUTFIELD(ER)?\b/g,
  P: /\b(PITCHER|STARTER|RELIEVER|CLOSER|[SR]P|[LR]HP)\b/g,
};

/** Its positions, abbreviated and each with its games, and its ratings. */
function wordsOf(cell: string): string[] {
  const short = Object.entries(SPELT_OUT).reduce(
    (text, [spot, words]) => text.replace(words, spot),
    cell.toUpperCase(),
  );
  return short.replace(JOINING_HYPHEN, " ").replace(NO_POSITION, "").match(WORD) ?? [];
}

function armsAt(spot: string): NonNullable<Fielding["arm"]>[] {
  if (spot === "C") return ["TA", "TB", "TC"];
  return spot.endsWith("F") ? ["T2", "T3", "T4", "T5"] : [];
}

/** `assumed` is the position of ratings that come before any is named, as in a pitcher's "E3 CD1". */
function readSpots(row: CardRow, assumed: string | null): Map<string, Ratings> {
  const spots = new Map<string, Ratings>(assumed ? [[assumed, {}]] : []);
  let spot = assumed;
  for (const word of wordsOf(row.text("Field") ?? "")) {
    const [, named, games] = new RegExp(`^(${SPOT})[-: ]*(\\d{1,3})?$`).exec(word) ?? [];
    const rating = word.replace(/[- ]/g, "");
    const stated = spot === null ? undefined : spots.get(spot);
    const arm = armsAt(spot ?? "").find((known) => known === rating);
    const rate = <Name extends keyof Ratings>(name: Name, value: Ratings[Name]): void => {
      const ratings = stated as Ratings;
      if (spot === "DH") return row.note("Field", `${rating} was not read, since a designated hitter does not field`);
      if ((ratings[name] ?? value) !== value) row.note("Field", `${spot} is rated twice, and ${rating} was taken`);
      ratings[name] = value;
    };
    if (named) {
      if (spots.has(named) && named !== assumed) row.fault("Field", `${named} is listed twice`);
      spots.set((spot = named), { ...spots.get(named), ...(games && { games: Number(games) }) });
    } else if (stated && /^E(\d|10)$/.test(rating)) rate("e", Number(rating.slice(1)));
    else if (stated && /^R[1-5]$/.test(rating)) rate("range", Number(rating.slice(1)));
    else if (stated && /^CD[012]$/.test(rating)) rate("cd", Number(rating.slice(2)));
    else if (stated && arm) rate("arm", arm);
    // Some makers print an arm at every position, though only catchers and outfielders use one.
    else if (stated && armsAt(spot ?? "").length === 0 && /^T[2-5]$/.test(rating)) {
      row.note("Field", `${rating} at ${spot} was not read, since only catchers and outfielders have arms`);
    } else if (rating !== "") {
      row.fault(
        "Field",
        `"${excerpt(word)}" is not a position or its rating. Write C-131 E3 TB or OF-140 E2 R1 T4, with E0 to E10 and R1 to R5`,
      );
    }
  }
  return spots;
}

/** A bare number is for every position that he plays, and "2/SS" for one. */
function readClutchDefence(row: CardRow): Map<string, number> | undefined {
  const rating = new RegExp(`([012])(?:[.,]0)?(?: ?[-/] ?(${SPOT}))?(?:[ ,;]+|$)`, "g");
  return row.read("CD", "0, 1 or 2, alone or with a position such as 2/SS", (text) => {
    if (text.replace(rating, "") !== "") return undefined;
    return new Map([...text.matchAll(rating)].map(([, cd, spot]) => [spot ?? "", Number(cd)]));
  });
}

export function readFielding(row: CardRow, assumed: "P" | null): { fielding: Player["fielding"]; dhGames: number } {
  const spots = readSpots(row, assumed);
  const clutch = readClutchDefence(row);
  const fielding: Partial<Record<FieldPosition, Fielding>> = {};
  for (const position of FIELD_POSITIONS) {
    const anyOutfield = OUTFIELD.includes(position) ? "OF" : position;
    const stated = spots.get(position) ?? spots.get(anyOutfield);
    if (!stated) continue;
    const middling = armsAt(position)[1];
    const arm = stated.arm ?? (middling && row.estimate("arm", middling));
    const cd = stated.cd ?? clutch?.get(position) ?? clutch?.get(anyOutfield) ?? clutch?.get("");
    fielding[position] = {
      e: stated.e ?? row.estimate("fielding", MIDDLING_E),
      range: stated.range ?? AVERAGE_RANGE,
      ...(arm && { arm }),
      ...(cd ? { cd } : {}),
      ...(stated.games !== undefined && { games: stated.games }),
    };
  }
  for (const [spot, cd] of clutch ?? []) {
    const plays = (position: string): boolean =>
      spot === "" || position === spot || (spot === "OF" && position.endsWith("F"));
    if (cd === 0 || Object.keys(fielding).some(plays)) continue;
    row.note("CD", `CD ${cd} was not read, since his Field does not list ${spot || "a position"}`);
  }
  if (!assumed && row.sheet.has("Field") && row.text("Field") === undefined) {
    row.note("Field", "he has no position, so he would field at E10 anywhere");
  }
  if (!assumed && !row.sheet.has("CD") && !/CD/i.test(row.text("Field") ?? "")) row.estimate("cd", 0);
  return { fielding, dhGames: spots.get("DH")?.games ?? 0 };
}

function byGames(fielding: Player["fielding"]): [string, Fielding][] {
  return Object.entries(fielding).sort(([, a], [, b]) => (b.games ?? 0) - (a.games ?? 0));
}

export function printBatterFielding({ fielding }: Player): { Field: string; CD: string } {
  const spots = byGames(fielding);
  const clutch = spots.flatMap(([spot, { cd }]) => (cd ? `${cd}/${spot}` : []));
  const field = spots.map(([spot, { cd: _, ...ratings }]) => printSpot(spot, ratings));
  return { Field: field.join(" ") || "Pinch Hitter Only", CD: clutch.join(" ") || "0" };
}

export function printPitcherFielding({ fielding: { P, ...others } }: Player): string {
  const own = P ? [printSpot(P.games === undefined ? "" : "P", P)] : [];
  return [...own, ...byGames(others).map(([spot, ratings]) => printSpot(spot, ratings))].join(" ");
}

function printSpot(spot: string, { games, e, range, arm, cd }: Fielding): string {
  const position = games === undefined ? spot : `${spot}-${games}`;
  return [position, `E${e}`, range && `R${range}`, arm, cd && `CD${cd}`].filter(Boolean).join(" ");
}
