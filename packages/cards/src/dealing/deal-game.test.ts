import {
  averageClub,
  BATTER_RESULTS,
  clubFaults,
  countsOn,
  pbShare,
  printedClub,
  sourceOf,
  topOf,
  type Club,
  type Player,
  type RulesChoice,
} from "@hotcorner/rules";
import { describe, expect, test } from "vitest";
import { cardRates, finishingShare, loosePitchShare, meanRates, mix } from "../math/rates";
import { mean } from "../math/sums";
import { starterClubs } from "../starters/starters";
import { dealGame } from "./deal-game";
import { environmentOf, standing } from "./environment";
import { leagueOf } from "./leagues";
import { ownParksEffect, parkOf } from "./parks";

const club = (id: string) => starterClubs().get(id)!;
const STARTERS = [...starterClubs().values()];
const ERA_ONLY = { era: true, parks: false, range: false };
const NONE = { era: false, parks: false, range: false };

function deal(visitor: Club, home: Club, choice: RulesChoice = {}) {
  const outcome = dealGame({ visitor, home }, choice);
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome.deal;
}

const dealtInto = (printed: Club, choice: RulesChoice) => deal(printed, printed, choice).clubs.home;

function lineupCard({ batters }: Club) {
  return meanRates(
    batters,
    ({ card }) => cardRates(card),
    ({ playingTime }) => playingTime,
  );
}

/** The shares of an average club's runs that its batters and its pitchers add. */
function standings(dealt: Club, year: number, league: string, parkRuns = 1) {
  const there = environmentOf(leagueOf(year, league), parkRuns, "dealt");
  const pitching = mean(
    dealt.pitchers,
    ({ card, pb }) =>
      standing(mix(finishingShare(pbShare(topOf(pb)), loosePitchShare(card)), cardRates(card), there.batter), there),
    ({ starts, bf, reliefGames, bfRelief }) => starts * bf + reliefGames * bfRelief,
  );
  return {
    batting: standing(mix(there.share, there.pitcher, lineupCard(dealt)), there),
    pitching: pitching - there.tiredRuns + environmentOf(leagueOf(dealt.year, dealt.league), 1, "dealt").tiredRuns,
  };
}

describe("the setting", () => {
  const [cubs, astros] = [club("1906-CHN"), club("2019-HOU")];

  test("is the home club's season and park", () => {
    expect(deal(cubs, astros).setting).toMatchObject({ season: 2019, park: { id: "2019-HOU" } });
    expect(deal(astros, cubs).setting).toMatchObject({ season: 1906, park: { name: "West Side Park II" } });
  });

  test("may be any season and any park, with no import", () => {
    const park = { id: "1999-COL", name: "Coors Field", runs: 1.54 };
    expect(deal(cubs, astros, { season: 1968, park: "1999-col" }).setting).toEqual({ season: 1968, park });
    expect(deal(cubs, astros, { park: "neutral" }).setting.park).toEqual({ id: "neutral", runs: 1 });
  });

  test("under the Basic rules has a park only if one is named", () => {
    expect(deal(cubs, astros, { preset: "basic" }).setting).toEqual({ season: 2019 });
    expect(deal(cubs, astros, { preset: "basic", park: "1999-COL" }).switches.parks).toBe(true);
    expect(deal(cubs, astros, { park: "1999-COL", switches: NONE }).setting).toEqual({});
  });

  test.each([
    [{ season: 1850 }, "There is no season 1850"],
    [{ season: 1968.5 }, "There is no season 1968.5"],
    [{ park: "1950-COL" }, 'There is no park "1950-COL"'],
    [{ park: "2999-COL" }, 'There is no park "2999-COL"'],
    [{ park: "Fenway" }, 'There is no park "Fenway"'],
  ])("%j is refused by name", (choice, message) => {
    const refusal = { ok: false, error: { message: expect.stringContaining(message) } };
    expect(dealGame({ visitor: cubs, home: astros }, choice)).toMatchObject(refusal);
  });

  test("a season imported after the last one rated plays as that one, in the club's latest park", () => {
    const later = { ...club("2024-LAN"), id: "2031-LAN", year: 2031 };
    expect(deal(cubs, later).setting).toMatchObject({ season: 2031, park: { id: "2031-LAN", name: "Dodger Stadium" } });
  });
});

describe("era", () => {
  test("with the switches off, or in their own season, clubs play as printed", () => {
    const clubs = { visitor: club("1975-BOS"), home: club("1975-CIN") };
    expect(deal(clubs.visitor, clubs.home, { switches: ERA_ONLY }).clubs).toEqual(clubs);
    expect(deal(club("1906-CHN"), clubs.home, { switches: NONE }).clubs.visitor).toEqual(club("1906-CHN"));
  });

  test.each([1908, 1930, 1968, 2019])("in %i every club stands to the league as it stood to its own", (season) => {
    for (const printed of STARTERS.filter(({ year }) => year !== season)) {
      const own = standings(printed, printed.year, printed.league);
      const moved = standings(dealtInto(printed, { season, switches: ERA_ONLY }), season, "majors");
      expect(Math.abs(moved.batting - own.batting), printed.id).toBeLessThan(0.01);
      expect(Math.abs(moved.pitching - own.pitching), printed.id).toBeLessThan(0.02);
    }
  });

  test("dead-ball champions homer, strike out, field and run as 2019 did, and keep their endurance", () => {
    const printed = club("1906-CHN");
    const dealt = deal(printed, club("2019-HOU"), { switches: ERA_ONLY }).clubs.visitor;
    const league = leagueOf(2019, "AL");
    for (const outcome of ["HR", "K"] as const) {
      expect(lineupCard(dealt)[outcome] / league.batter[outcome]).toBeCloseTo(1, 0);
    }
    const tinker = (of: Club) => of.batters.find(({ name }) => name === "Joe Tinker")!;
    expect(tinker(dealt).fielding.SS!.e).toBeLessThan(tinker(printed).fielding.SS!.e - 2);
    expect(tinker(dealt).stealScale).toBeLessThan(0.5);
    expect(dealt.conditions.deepFlyShare).toBe(league.conditions.deepFlyShare);
    expect(dealt.style).toMatchObject({ ...league.tactics, completeGameShare: printed.style.completeGameShare });
    const endurance = ({ pitchers }: Club) =>
      pitchers.map(({ era, sr, poe, bf, eh, cg, s }) => [era, sr, poe, bf, eh, cg, s]);
    expect(endurance(dealt)).toEqual(endurance(printed));
  });

  test("Ruth is his club's best home-run hitter in any season", () => {
    for (const season of [1908, 1968, 2019]) {
      const homers = dealtInto(club("1927-NYA"), { season }).batters.map(({ name, card }) => ({
        name,
        numbers: countsOn(card, BATTER_RESULTS)[BATTER_RESULTS.indexOf("HR")]!,
      }));
      expect(homers.find(({ name }) => name === "Babe Ruth")!.numbers).toBe(
        Math.max(...homers.map((each) => each.numbers)),
      );
    }
  });
});

describe("parks", () => {
  test("a small park effect is not lost to rounding", () => {
    const worthIn = (park: string) =>
      mean(
        STARTERS,
        (each) => standings(dealtInto(each, { park }), each.year, each.league).batting,
        () => 1,
      );
    const { runs } = deal(STARTERS[0]!, STARTERS[1]!, { park: "1999-ARI" }).setting.park!;
    expect(runs).toBe(1.02);
    // The batters' cards hold all of the extra-base hits, and so most of the two percent.
    expect(worthIn("1999-ARI") - worthIn("neutral")).toBeGreaterThan(0.01);
    expect(worthIn("1999-ARI") - worthIn("neutral")).toBeLessThan(0.02);
  });

  test("a player's own park is taken out", () => {
    const [fenway, oakland] = [club("1975-BOS"), club("1973-OAK")];
    const change = (printed: Club) =>
      standings(dealtInto(printed, { park: "neutral" }), printed.year, printed.league).batting -
      standings(printed, printed.year, printed.league).batting;
    expect(change(fenway)).toBeLessThan(-0.05);
    expect(change(oakland)).toBeGreaterThan(0.03);
  });

  test("a league whose parks are rated high on the whole has as much taken out as they put back", () => {
    const clubs = ["BRO", "BSN", "CHN", "CIN", "NY1", "PHI", "PIT", "SLN"].map((team) => `1902-${team}`);
    const overLeague = (runs: (id: string) => number) => mean(clubs, runs, () => 1);
    const putIn = overLeague((id) => parkOf(id)!.runs);
    expect(putIn).toBeGreaterThan(1.02);
    expect(overLeague((id) => ownParksEffect({ club: id, year: 1902, league: "NL" }))).toBeCloseTo(putIn, 2);
  });
});

describe("range", () => {
  const mets = club("1969-NYN");
  const supported = { ...mets, pitchers: mets.pitchers.map((pitcher) => ({ ...pitcher, support: 10 })) };
  const runsAllowed = (range: boolean) =>
    standings(dealtInto(supported, { switches: { ...NONE, range } }), 1969, "NL").pitching;

  test("a pitcher's card leaves out his fielders only while they are played", () => {
    // Ten runs in 1,000 balls in play are about 45 of a season's 650.
    expect(runsAllowed(true) - runsAllowed(false)).toBeCloseTo(0.065, 1.7);
    expect(runsAllowed(false)).toBe(standings(mets, 1969, "NL").pitching);
  });
});

describe("any club", () => {
  test.each([
    { season: 1908, park: "1999-COL" },
    { season: 2019, park: "1965-LAN" },
    { season: 1930, park: "1995-COL" },
  ])("can play in %j, and gives back its printed cards", (choice) => {
    for (const printed of STARTERS) {
      const dealt = JSON.parse(JSON.stringify(dealtInto(printed, choice)));
      expect(clubFaults(dealt)).toEqual([]);
      expect(printedClub(dealt)).toEqual(printed);
    }
  });

  test("of the Negro Leagues, whose thinnest seasons record no steals or home runs, can visit and be visited", () => {
    const [grays, astros] = [club("1943-HG"), club("2019-HOU")];
    for (let year = 1902; year <= 1948; year++) {
      const early = { ...grays, year };
      for (const { visitor } of [deal(early, astros).clubs, deal(astros, early).clubs]) {
        JSON.stringify(visitor, (name, value) => {
          if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${year}: ${name} is ${value}`);
          return value;
        });
        expect(clubFaults(visitor)).toEqual([]);
      }
    }
  });

  test("dealt for one game is dealt for its rematch as if from print", () => {
    const first = deal(club("1906-CHN"), club("2019-HOU")).clubs;
    expect(deal(first.home, first.visitor)).toEqual(deal(club("2019-HOU"), club("1906-CHN")));
  });

  test("is dealt once for the same terms", () => {
    const again = () => deal(club("1906-CHN"), club("2019-HOU")).clubs.visitor;
    expect(again()).toBe(again());
  });

  test("of a user's own is played as written, and has a neutral park", () => {
    const own = { ...averageClub(), id: "1999-COL", custom: true };
    expect(deal(own, club("1906-CHN"), { park: "1999-COL" }).clubs.visitor).toBe(own);
    expect(deal(club("1906-CHN"), own).setting).toEqual({ season: own.year, park: { id: "neutral", runs: 1 } });
  });

  test("of players from many seasons deals each from his own league and park", () => {
    const [cubs, astros] = [club("1906-CHN"), club("2019-HOU")];
    const sourced = <T extends Player>(from: Club, players: readonly T[]) =>
      players.map((player) => ({ ...player, source: sourceOf(from, player) }));
    const mixed: Club = {
      ...cubs,
      id: "mixed",
      year: 1968,
      batters: sourced(cubs, cubs.batters),
      pitchers: sourced(astros, astros.pitchers),
      rotation: astros.rotation,
    };
    const { clubs, setting } = deal(mixed, mixed);
    const cards = (players: readonly { card: object }[]) => players.map(({ card }) => card);
    const alone = (printed: Club) => dealtInto(printed, { season: 1968, park: "neutral" });
    expect(setting).toEqual({ season: 1968, park: { id: "neutral", runs: 1 } });
    expect(cards(clubs.home.batters)).toEqual(cards(alone(cubs).batters));
    expect(cards(clubs.home.pitchers)).toEqual(cards(alone(astros).pitchers));
    expect(clubs.home.conditions.doublePlayShare).toBe(leagueOf(1968, "majors").conditions.doublePlayShare);
  });
});
