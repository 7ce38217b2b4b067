import { plainSpelling } from "@hotcorner/rules";
import { poolNameOf } from "../statistics/records";

function plainWords(text: string): string[] {
  return plainSpelling(text)
    .split(/[\s,]+/)
    .filter(Boolean);
}

const INITIALS: Readonly<Record<string, string>> = { a: "athletics", o: "orioles", m: "mariners" };

/** A query's words. "A's" is spelled out first, since without its apostrophe it begins "Astros". */
export function searchWords(query: string): string[] {
  return plainWords(
    query.replace(/(?<!\S)([aom])['’]s\b/gi, (_, initial: string) => INITIALS[initial.toLowerCase()] ?? ""),
  );
}

/** What a search looks in, with a space before each word so that only a word's start can match. */
export function searchText(...parts: string[]): string {
  return ` ${plainWords(parts.join(" ")).join(" ")}`;
}

/** What else a club is called, by a part of its name. */
const ALSO_CALLED: Readonly<Record<string, string>> = {
  "St. ": "Saint",
  "New York": "NY",
  "Los Angeles": "LA",
  "San Francisco": "SF",
  "Kansas City": "KC",
  Athletics: "As",
  Yankees: "Yanks",
  Cardinals: "Cards",
  Pirates: "Bucs",
  Phillies: "Phils",
  Senators: "Nats",
  Nationals: "Nats",
  Diamondbacks: "D-backs Dbacks",
  "Red Sox": "Bosox",
  "White Sox": "Chisox",
};

const LEAGUE_NAMES: Readonly<Record<string, string>> = {
  AL: "American",
  NL: "National",
  FL: "Federal",
  NNL: "National",
  NN2: "National",
  NAL: "American",
  ANL: "American",
  ECL: "Eastern Colored",
  EWL: "East-West",
  NSL: "Southern",
};

/**
 * What a search looks in for a club. A double name is found by either half. The words for its league stand between
 * bars and count only when whole, or "ne" would list the Negro Leagues on the way to "New York".
 */
export function clubText(id: string, name: string, league?: string): string {
  const also = Object.entries(ALSO_CALLED).flatMap(([part, words]) => (name.includes(part) ? words : []));
  const negro = league !== undefined && poolNameOf({ league }) === "negro";
  const spelled = league === undefined ? "" : `${LEAGUE_NAMES[league] ?? ""} ${negro ? "Negro" : ""} League Leagues`;
  const wholeWords = plainWords(spelled).map((word) => ` |${word}|`);
  return searchText(id, id.slice(5), name, name.replace(/[-/]/g, " "), ...also, league ?? "") + wholeWords.join("");
}

/** Whether a word of a query fits a club, whose text begins with its id. 75 is a year, and 1920s a decade. */
export function fitsClub(text: string, word: string): boolean {
  if (/^\d\d$/.test(word) && word === text.slice(3, 5)) return true;
  return text.includes(` |${word}|`) || text.includes(` ${/^\d{3}0s$/.test(word) ? word.slice(0, 3) : word}`);
}
