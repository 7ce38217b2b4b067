/** Lower case, with no accents, full stops or apostrophes. */
export function searchWords(text: string): string[] {
  return text
    .normalize("NFD")
    .replace(/[\p{M}.'’]/gu, "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** What a search looks in, with a space before each word so that only a word's start can match. */
export function searchText(...parts: string[]): string {
  return ` ${searchWords(parts.join(" ")).join(" ")}`;
}

/** Whether a word of a query fits a club, whose text begins with its id. 75 is a year, and 1920s a decade. */
export function fitsClub(text: string, word: string): boolean {
  if (/^\d\d$/.test(word) && word === text.slice(3, 5)) return true;
  return text.includes(` ${/^\d{3}0s$/.test(word) ? word.slice(0, 3) : word}`);
}
