import { expect, test } from "vitest";
import { clubText, fitsClub, searchWords } from "./search-words";

const CLUBS = [
  ["1914-CHF", "Chicago Chi-Feds", "FL"],
  ["1914-PHA", "Philadelphia Athletics", "AL"],
  ["1934-SLN", "St. Louis Cardinals", "NL"],
  ["1935-PC", "Pittsburgh Crawfords", "NN2"],
  ["1972-HOU", "Houston Astros", "NL"],
  ["1972-OAK", "Oakland Athletics", "AL"],
  ["1972-BAL", "Baltimore Orioles", "AL"],
  ["1972-NYA", "New York Yankees", "AL"],
] as const;

test.each([
  ["1972 A's", "1972-OAK"],
  ["1972 A’S", "1972-OAK"],
  ["oakland as", "1972-OAK"],
  ["72 O's", "1972-BAL"],
  ["1972 ast", "1972-HOU"],
  ["Saint Louis 1934", "1934-SLN"],
  ["st. louis cards", "1934-SLN"],
  ["1914 federal", "1914-CHF"],
  ["feds", "1914-CHF"],
  ["1914 American League", "1914-PHA"],
  ["Negro", "1935-PC"],
  ["negro leagues 1930s", "1935-PC"],
  ["ne", "1972-NYA"],
  ["NY yanks", "1972-NYA"],
])("%s finds %s alone", (query, id) => {
  const words = searchWords(query);
  const found = CLUBS.filter(([each, name, league]) =>
    words.every((word) => fitsClub(clubText(each, name, league), word)),
  );
  expect(found.map(([each]) => each)).toEqual([id]);
});
