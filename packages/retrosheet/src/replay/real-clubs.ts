/** Finds the cards of a real game's players. */
import type { ClubLibrary } from "@hotcorner/cards";
import {
  AVERAGE_BATTING,
  AVERAGE_PITCHER,
  averageClub,
  plainSpelling,
  averageFielding,
  isPitcher,
  ranked,
  type Batter,
  type Club,
  type Pitcher,
  type Player,
  type PlayerId,
} from "@hotcorner/rules";
import type { RealPlayer, RealSide } from "./game-day";

/** A club that has a card for every man who was with it on the day. */
export interface CardedClub {
  readonly club: Club;
  /** Each man's id in the club, by Retrosheet's. */
  readonly ids: ReadonlyMap<string, PlayerId>;
}

// prettier-ignore
const ESTIMATED = [
  "card", "fielding", "arm", "cht", "obr", "sp", "hitAndRun", "sac", "bd",
  "era", "sr", "rr", "poe", "poeRelief", "bf", "bfRelief", "eh", "cg", "s", "sRaised",
];

/** Null if the library has no cards for it. Retrosheet's code is usually Lahman's too. */
export function clubCoded(library: ClubLibrary, year: number, code: string): Club | null {
  const others = library.search(String(year)).filter((listing) => listing.year === year);
  for (const id of [`${year}-${code}`, ...others.map((listing) => listing.id)]) {
    const club = library.club(id);
    if (club && (club.retroId ?? club.id.slice(5)) === code) return club;
  }
  return null;
}

function plainName(name: string): string {
  return plainSpelling(name).replace(/[^a-z]/g, "");
}

/** Lahman has no Retrosheet id for some men, who are then known by name. */
export function cardOf({ batters, pitchers }: Club, { id, name }: Pick<RealPlayer, "id" | "name">): Player | undefined {
  const cards = [...batters, ...pitchers];
  return (
    cards.find(({ retroId }) => retroId === id) ??
    cards.find((card) => !card.retroId && plainName(card.name) === plainName(name))
  );
}

function estimatedPlayer({ id, name, bats, throws, positions }: RealPlayer): Player {
  const fielding = Object.fromEntries(positions.map((position) => [position, averageFielding(position)]));
  const estimated = [...ESTIMATED, ...(bats ? [] : ["bats"]), ...(throws ? [] : ["throws"])];
  return { id, name, retroId: id, throws: throws ?? "R", fielding, estimated };
}

/** He hits like the club's least used batter, whose card is mostly what that season expects of any reserve. */
function estimatedBatter(club: Club, man: RealPlayer): Batter {
  const reserves = ranked(club.batters, ({ playingTime }) => -playingTime).filter(({ id }) => !isPitcher(club, id));
  const { card } = reserves.find(({ bats }) => bats === man.bats) ?? reserves[0] ?? AVERAGE_BATTING;
  const bats = man.bats ?? "R";
  return { ...AVERAGE_BATTING, ...estimatedPlayer(man), card, bats, cht: `${bats}N`, playingTime: 0 };
}

/** He pitches like the middle of the staff, by ERA. */
function estimatedPitcher(club: Club, man: RealPlayer): Pitcher {
  const { card, pb, era, batting } =
    ranked(club.pitchers, (each) => each.era)[club.pitchers.length >> 1] ?? AVERAGE_PITCHER;
  const hitting = { ...AVERAGE_PITCHER.batting, card: batting.card, bats: man.bats ?? "R" };
  return { ...AVERAGE_PITCHER, ...estimatedPlayer(man), card, pb, era, batting: hitting };
}

/** Enough of a club to replay a game with, when its season's statistics are not imported. */
export function clubWithoutCards(year: number, { code, name }: RealSide): Club {
  const nobody = { batters: [], pitchers: [], roster: [], rotation: [], orders: { withDh: [], withoutDh: [] } };
  return { ...averageClub(), id: `${year}-${code}`, year, name, retroId: code, ...nobody };
}

/** Adds an estimated card for each man who has none. */
export function withEveryCard(club: Club, { men }: RealSide): CardedClub {
  const ids = new Map(men.map((man) => [man.id, cardOf(club, man)?.id ?? man.id]));
  const unknown = men.filter((man) => !cardOf(club, man));
  const pitches = ({ positions }: RealPlayer): boolean => positions[0] === "P";
  const batters = unknown.filter((man) => !pitches(man)).map((man) => estimatedBatter(club, man));
  const pitchers = unknown.filter(pitches).map((man) => estimatedPitcher(club, man));
  if (unknown.length === 0) return { club, ids };
  return { club: { ...club, batters: [...club.batters, ...batters], pitchers: [...club.pitchers, ...pitchers] }, ids };
}
