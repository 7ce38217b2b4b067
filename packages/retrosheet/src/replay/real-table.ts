/** The cards and rules that a real game is laid out with. */
import { dealGame, type ClubLibrary, type Deal } from "@hotcorner/cards";
import {
  bySide,
  onlySwitches,
  opponent,
  refuse,
  SIDES,
  type BySide,
  type Club,
  type GameSetup,
  type PlayerId,
  type Refusal,
  type RulesChoice,
  type Side,
} from "@hotcorner/rules";
import { RETROSHEET_NOTICE } from "@hotcorner/scorebook";
import { startingLineup, type RealGame } from "../reading/real-game";
import type { GameDay } from "./game-day";
import { clubCoded, clubWithoutCards, withEveryCard, type CardedClub } from "./real-clubs";

export interface RealTable {
  readonly matchup: Omit<GameSetup, "gameId" | "commitment">;
  /** Each man's id on the cards, by Retrosheet's. */
  readonly ids: BySide<ReadonlyMap<string, PlayerId>>;
}

/** In a log the visitor always bats first, so a home club that did takes that side. It maps either way. */
export function sideInLog({ batsFirst }: RealGame, side: Side): Side {
  return batsFirst === "visitor" ? side : opponent(side);
}

/** No post-season has had the extra-innings runner, though some of their files say so. */
function rulesOfTheDay({ game, postSeason }: GameDay): { dh: boolean; autoRunner?: boolean } {
  const dh = game.starters.some(({ position }) => position === "DH");
  if (game.plays.some(({ placed }) => placed)) return { dh, autoRunner: true };
  if (postSeason || game.plays.some(({ inning }) => inning > game.innings)) return { dh, autoRunner: false };
  return { dh, ...(game.info.has("tiebreaker") && { autoRunner: true }) };
}

function tableOf({ game }: GameDay, clubs: BySide<CardedClub>, deal: Omit<Deal, "setting"> & Partial<Deal>): RealTable {
  const real = {
    gameId: game.id,
    date: game.date,
    score: bySide((side) => game.score[sideInLog(game, side)]),
    ...(game.batsFirst === "home" && { homeBattedFirst: true as const }),
    credit: RETROSHEET_NOTICE,
  };
  const matchup = { ...deal, real, ...(game.innings !== 9 && { innings: game.innings }) };
  return { matchup, ids: bySide((side) => clubs[side].ids) };
}

/** The designated hitter is always as it was. So are the park and the extra-innings runner, unless `rules` names them. */
export function dealRealGame(
  library: ClubLibrary,
  day: GameDay,
  rules: RulesChoice,
): { readonly ok: true; readonly table: RealTable } | Refusal {
  const { game, sides } = day;
  const year = parseInt(game.date, 10);
  const [visitor, home] = SIDES.map((side) => clubCoded(library, year, sides[side].code));
  if (!visitor || !home) {
    const { name } = sides[visitor ? "home" : "visitor"];
    const cure = library.hasSeason(year)
      ? "the imported statistics do not field that club"
      : `"hotcorner import" makes them from the Lahman database`;
    return refuse("illegal", `There are no cards for the ${year} ${name}: ${cure}.`);
  }
  const clubs = bySide((side) => withEveryCard({ visitor, home }[sideInLog(game, side)], sides[sideInLog(game, side)]));
  const { dh, autoRunner } = rulesOfTheDay(day);
  const switches = { autoRunner, ...rules.switches, dh };
  // To name a park turns `parks` on, so it is named only where the usual one would be wrong.
  const park = rules.park ?? (game.batsFirst === "home" && rules.preset !== "basic" ? home.id : undefined);
  const dealt = dealGame(
    bySide((side) => clubs[side].club),
    { ...rules, park, switches },
  );
  return dealt.ok ? { ok: true, table: tableOf(day, clubs, dealt.deal) } : dealt;
}

/** The odds rate a club by its usual lineup, and the day's is the only one known. */
function startingOrders(game: RealGame, side: Side): Club["orders"] {
  const withDh = startingLineup(game, side)
    .order.filter(({ position }) => position !== "P")
    .map(({ player, position }) => ({ player, position }));
  return { withDh, withoutDh: withDh.filter(({ position }) => position !== "DH") };
}

/** Every card is an ordinary one, which is enough to watch a game. */
export function tableWithoutCards(day: GameDay): RealTable {
  const { game, sides } = day;
  const clubs = bySide((side) => {
    const real = sides[sideInLog(game, side)];
    const orders = startingOrders(game, sideInLog(game, side));
    return withEveryCard({ ...clubWithoutCards(parseInt(game.date, 10), real), orders }, real);
  });
  const switches = { ...onlySwitches([]), ...rulesOfTheDay(day) };
  return tableOf(day, clubs, { switches, clubs: bySide((side) => clubs[side].club) });
}
