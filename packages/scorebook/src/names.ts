import { isUserMade, opponent, type BySide, type Club, type Half, type PlayerId, type Side } from "@hotcorner/rules";

/** As much of a club as names it. */
export type NamedClub = Pick<Club, "name" | "year"> & { readonly id?: string; readonly custom?: boolean | undefined };

/** "1927 New York Yankees". A user's own club or drafted team has only the name that he gave it. */
export function clubTitle(club: NamedClub): string {
  return isUserMade(club) || club.name.includes(String(club.year)) ? club.name : `${club.year} ${club.name}`;
}

/** Its title, with its side if its opponent has the same one. */
export function titleInGame(clubs: BySide<NamedClub>, side: Side): string {
  const title = clubTitle(clubs[side]);
  return title === clubTitle(clubs[opponent(side)]) ? `${title} (${side === "home" ? "home" : "visitors"})` : title;
}

const NICKNAME =
  /(?:(?:Red|White|Blue|Black|Devil|Colt|Elite|Royal|American|Bacharach|Lincoln|Cuban) )?\S+(?: \(.*\))?$/;

/** The calls supply their own "the". */
export function withoutThe(name: string): string {
  return name.replace(/^the +(?=\S)/i, "");
}

export function nickname(club: Club): string {
  if (isUserMade(club)) return withoutThe(club.name);
  return NICKNAME.exec(club.name.replace(/ of \w+$/, ""))?.[0] ?? club.name;
}

/** The shortest name that tells a club from its opponent. */
export function clubCalled(clubs: BySide<Club>, side: Side): string {
  const [club, other] = [clubs[side], clubs[opponent(side)]];
  if (nickname(club) !== nickname(other)) return nickname(club);
  return `${club.year === other.year ? (side === "home" ? "home" : "visiting") : club.year} ${nickname(club)}`;
}

// Safari has no lookbehind before 16.4.
const SURNAME = / ((?:(?:de|del|la|van|von|vander|st\.) )*\S+(?:,? (?:jr|sr|ii|iii)\.?)?)$/i;

/** "Ruth", "Van Slyke", "Griffey Jr.", and "Ruth" again for "Ruth, Babe". A name that ends in a number stays whole. */
export function surname(name: string): string {
  const whole = name.trim();
  if (/\d$/.test(whole)) return whole;
  if (/,(?! (jr|sr)\.?$)/i.test(whole)) return whole.slice(0, whole.indexOf(",")) || whole;
  return SURNAME.exec(whole)?.[1] ?? whole;
}

type Names = ReadonlyMap<PlayerId, { readonly full: string; readonly short: string }>;
const knownNames = new WeakMap<Club, Names>();

function namesOf(club: Club): Names {
  let names = knownNames.get(club);
  if (!names) {
    const players = [...new Map([...club.batters, ...club.pitchers].map(({ id, name }) => [id, name]))];
    const surnames = players.map(([, name]) => surname(name));
    const shared = new Set(surnames.filter((name, index) => surnames.indexOf(name) !== index));
    names = new Map(
      players.map(([id, full]) => [id, { full, short: shared.has(surname(full)) ? full : surname(full) }]),
    );
    knownNames.set(club, names);
  }
  return names;
}

export function fullName(club: Club, id: PlayerId): string {
  return namesOf(club).get(id)?.full ?? id;
}

/** His surname, unless a teammate shares it. */
export function shortName(club: Club, id: PlayerId): string {
  return namesOf(club).get(id)?.short ?? id;
}

export function ordinal(n: number): string {
  const teen = n % 100 >= 11 && n % 100 <= 13;
  return `${n}${(teen ? undefined : ["th", "st", "nd", "rd"][n % 10]) ?? "th"}`;
}

export function inningName(inning: number, half: Half): string {
  return `${half === "top" ? "Top" : "Bottom"} of the ${ordinal(inning)}`;
}

export function counted(n: number, one: string, many: string = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

/** "Combs, Koenig and Ruth". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
