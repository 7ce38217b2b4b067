import {
  chooseSwitches,
  printedClub,
  type BySide,
  type Club,
  type GameSetting,
  type Refusal,
  type RulesChoice,
  type Switches,
} from "@hotcorner/rules";
import { chooseSetting, isMixed, leagueOfGame } from "./choose-setting";
import { dealClub, type Terms } from "./deal-club";
import { leagueInPlay, leagueOf } from "./leagues";
import { RecentValues } from "../cache/recent-values";

/** What a game's first event takes from its clubs and rules. */
export interface Deal {
  readonly switches: Switches;
  readonly clubs: BySide<Club>;
  readonly setting: GameSetting;
}

/** Enough for every park of a league. */
const DEALS_KEPT = 16;

/** Clubs never change, so a club's deals are kept for as long as the club is. */
const deals = new WeakMap<Club, RecentValues<string, Club>>();

function cacheKey({ league, ...terms }: Terms): string {
  return JSON.stringify({ year: league?.year, league: league?.name, ...terms });
}

function onTheTable(club: Club, asked: Terms): Club {
  if (club.custom && !isMixed(club)) return club;
  // A club in its own season has the same cards whichever league is the host.
  const own = leagueOf(club.year, club.league);
  const terms = !isMixed(club) && leagueInPlay(own, asked.league) === own ? { ...asked, league: null } : asked;
  let known = deals.get(club);
  if (!known) deals.set(club, (known = new RecentValues(DEALS_KEPT)));
  return known.get(cacheKey(terms), () => dealClub(printedClub(club), terms));
}

/**
 * The switches, the season and park, and the cards on the table, for a game between these clubs. Clubs that were
 * dealt for another game are dealt afresh from their printed cards.
 */
export function dealGame(
  clubs: BySide<Club>,
  choice: RulesChoice,
): { readonly ok: true; readonly deal: Deal } | Refusal {
  const rules = chooseSwitches(choice, clubs.home);
  if (!rules.ok) return rules;
  const { switches } = rules;
  const chosen = chooseSetting(clubs, choice, switches);
  if (!chosen.ok) return chosen;
  const { setting } = chosen;
  const league = setting.season === undefined ? null : leagueOfGame(setting.season, clubs);
  const against = (opponent: Club): Terms => ({
    league,
    parkRuns: setting.park?.runs ?? null,
    range: switches.range,
    opponents: opponent.custom ? "printed" : "dealt",
  });
  const visitor = onTheTable(clubs.visitor, against(clubs.home));
  const home = onTheTable(clubs.home, against(clubs.visitor));
  return { ok: true, deal: { switches, clubs: { visitor, home }, setting } };
}
