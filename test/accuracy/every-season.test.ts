import { shippedSeasonClubs, starterClubs, type ClubLibrary, type RealStatistics } from "@hotcorner/cards";
import { withoutStatistics } from "../../packages/cards/src/library/print-starters";
import { clubFaults, FIELD_POSITIONS, topOf, type Batter, type Club, type Pitcher } from "@hotcorner/rules";
import { beforeAll, describe, expect, test } from "vitest";
import { HAS_LAHMAN, importYears } from "./real-seasons";

const YEARS = Array.from({ length: 125 }, (_, n) => 1901 + n);

type Line<Kind extends keyof RealStatistics> = Record<Exclude<keyof RealStatistics[Kind][number], "id">, number>;
type Carded<Card, Real> = Card & { club: Club; real: Real; label: string };
type RealBatter = Carded<Batter, Line<"batting">>;
type RealPitcher = Carded<Pitcher, Line<"pitching">>;

function sum<T>(items: readonly T[], of: (item: T) => number) {
  return items.reduce((total, item) => total + of(item), 0);
}

function mean<T>(items: readonly T[], of: (item: T) => number, weight: (item: T) => number = () => 1) {
  return sum(items, (item) => of(item) * weight(item)) / sum(items, weight);
}

function correlation<T>(items: readonly T[], one: (item: T) => number, other: (item: T) => number) {
  const [x, y] = [mean(items, one), mean(items, other)];
  const spread = Math.sqrt(mean(items, (item) => (one(item) - x) ** 2) * mean(items, (item) => (other(item) - y) ** 2));
  return mean(items, (item) => (one(item) - x) * (other(item) - y)) / spread;
}

const labels = (players: readonly { label: string }[]) => players.map(({ label }) => label);

describe.runIf(HAS_LAHMAN)("the ratings of every season", () => {
  let library: ClubLibrary;
  beforeAll(async () => void ({ library } = await importYears(YEARS)), 300_000);

  function playersOf(clubs: readonly Club[]) {
    const [batters, pitchers]: [RealBatter[], RealPitcher[]] = [[], []];
    for (const club of clubs) {
      const { batting, pitching } = library.statistics(club.id)!;
      const carded = <Card extends Batter | Pitcher>(card: Card, lines: readonly { id: string }[]) =>
        ({ ...card, club, real: lines.find(({ id }) => id === card.id), label: `${card.name}, ${club.id}` }) as never;
      batters.push(...club.batters.map((card) => carded(card, batting)));
      pitchers.push(...club.pitchers.map((card) => carded(card, pitching)));
    }
    return { batters, pitchers };
  }

  /** The famous cases, each checked while its season's cards are at hand. */
  const batter = (cardId: string) => library.card(cardId)!.batter!;
  const pitcher = (cardId: string) => library.card(cardId)!.pitcher!;
  const FAMOUS: Record<number, () => void> = {
    1906: () => expect(pitcher("1906-CHN-brownmo01")).toMatchObject({ eh: 0, pb: "2-9" }),
    1914: () => expect(batter("1914-BOS-speaktr01").fielding.CF).toMatchObject({ range: 1, arm: "T5" }),
    1963: () => expect(batter("1963-PIT-mazerbi01").fielding["2B"]?.range).toBe(1),
    1968: () => {
      expect(pitcher("1968-SLN-gibsobo01")).toMatchObject({ poe: 18, s: 15 });
      expect(topOf(pitcher("1968-DET-mclaide01").pb)).toBeGreaterThan(topOf(pitcher("1968-LAN-suttodo01").pb));
    },
    1975: () => expect(batter("1975-CIN-rosepe01").obr).toMatch(/[BC]/),
    1985: () => expect(batter("1985-SLN-smithoz01").fielding.SS?.range).toBe(1),
    1998: () => {
      expect(library.club("1998-HOU")!.rotation).toContain("johnsra05");
      expect(pitcher("1998-TOT-johnsra05")).toMatchObject({ era: 3.28, starts: 34 });
    },
    2001: () => expect(batter("2001-SEA-suzukic01").fielding.RF?.arm).toMatch(/T[45]/),
    2005: () =>
      expect(batter("2005-BOS-ramirma02").fielding.LF).toMatchObject({ range: 5, arm: expect.stringMatching(/T[23]/) }),
    2025: () => expect(batter("2025-ATL-ozunama01").playingTime).toBeGreaterThan(0.75),
  };

  // One test for each season, since its cards are slow to make and too many to keep.
  test.each(YEARS)("%i", (year) => {
    const clubs = library.search(`${year}-`).map(({ id }) => library.club(id)!);
    checkClubs(clubs, playersOf(clubs));
    const majors = clubs.filter(({ league }) => league === "AL" || league === "NL");
    checkMajors(playersOf(majors));
    for (const league of ["AL", "NL"]) checkLeague(playersOf(majors.filter((club) => club.league === league)));
    expect.soft(library.season(year)!.cardFit.batters.rms, "regulars' wOBA against their real one").toBeLessThan(0.005);
    FAMOUS[year]?.();
    for (const shipped of [...starterClubs().values(), ...shippedSeasonClubs()]) {
      if (shipped.year === year)
        expect(shipped, "a starter club").toEqual(withoutStatistics(library.club(shipped.id)!));
    }
  });
});

interface Players {
  batters: RealBatter[];
  pitchers: RealPitcher[];
}

function none(fault: string, players: readonly { label: string }[]) {
  expect.soft(labels(players), fault).toEqual([]);
}

function checkClubs(clubs: readonly Club[], { batters, pitchers }: Players) {
  expect(clubs.flatMap(clubFaults)).toEqual([]);
  const standouts = [
    ...batters.filter(({ real }) => real.HR >= 12),
    ...pitchers.filter(({ real }) => real.W >= 7 || real.SV >= 10),
  ];
  none(
    "standouts who do not dress",
    standouts.filter(({ id, club }) => !club.roster.includes(id)),
  );
  none(
    "regulars with no playing time",
    batters.filter(
      ({ id, club, real, playingTime }) =>
        real.AB >= 200 && playingTime < 0.15 && !club.pitchers.some((each) => each.id === id),
    ),
  );
  none(
    "home-run numbers with no home run",
    batters.filter(({ real, card }) => real.HR === 0 && card.HR),
  );
  none(
    "good base stealers who never stole",
    batters.filter(({ real, sp, club }) => real.SB === 0 && sp < "C" && /^[AN]L$/.test(club.league)),
  );
  none(
    "poor grades for forty steals",
    batters.filter(({ real, sp, obr }) => real.SB >= 40 && real.SB > 3 * real.CS && (sp > "B" || obr > "C")),
  );
  none(
    "positions with no range",
    [...batters, ...pitchers].filter(({ fielding }) =>
      Object.values(fielding).some(({ range }) => ![1, 2, 3, 4, 5].includes(range!)),
    ),
  );
  none(
    "Points of Effectiveness out of range",
    pitchers.filter(({ poe, poeRelief }) => poe < 10 || poe > 18 || poeRelief < 6 || poeRelief > 12),
  );
  none(
    "early hooks for men who finished",
    pitchers.filter(({ real, eh }) => real.GS >= 20 && real.CG >= 0.8 * real.GS && eh > 0),
  );
}

function qualified(pitchers: readonly RealPitcher[]) {
  // The 2020 season had sixty games.
  return pitchers.filter(({ real, club }) => real.IPouts >= (club.year === 2020 ? 180 : 486));
}

function checkMajors({ pitchers }: Players) {
  const regulars = qualified(pitchers);
  for (const [range, count] of [
    ["W", "BB"],
    ["K", "SO"],
  ] as const) {
    const rate = ({ real }: RealPitcher) => (real[count] - (count === "BB" ? real.IBB : 0)) / real.BFP;
    const usual = mean(
      pitchers.filter(({ real }) => real.BFP > 0),
      rate,
      ({ real }) => real.BFP,
    );
    none(
      `no ${range} range, though not extreme`,
      regulars.filter((each) => !each.card[range] && rate(each) > 0.5 * usual),
    );
  }
  const sure = regulars.filter(({ fielding }) => fielding.P!.e <= 3);
  // With the small gloves of the dead-ball years, hardly a pitcher went a season without an error.
  if (regulars[0]!.club.year > 1920)
    expect.soft(sure.length / regulars.length, "pitchers at E3 or better").toBeGreaterThan(0.02);
  const starters = pitchers.filter(({ real }) => real.GS >= 10);
  if (sum(starters, ({ real }) => real.SHO) < 30) return;
  expect
    .soft(
      correlation(
        starters,
        ({ s }) => s,
        ({ real }) => real.SHO,
      ),
      "S follows shutouts",
    )
    .toBeGreaterThan(0.6);
}

function checkLeague({ batters, pitchers }: Players) {
  const regulars = qualified(pitchers).sort((a, b) => a.era - b.era);
  const full = regulars.filter(({ real }) => real.IPouts >= 486);
  none(
    "a lower range for a better ERA",
    full.filter((one) => full.some((other) => other.era > one.era && topOf(other.pb) > topOf(one.pb))),
  );
  expect.soft(topOf(regulars[0]!.pb), "the ERA leader's range").toBeGreaterThanOrEqual(8);
  const workhorses = regulars.toSorted((a, b) => b.real.IPouts - a.real.IPouts).slice(0, 5);
  none(
    "aces with an ordinary Point of Effectiveness",
    regulars.slice(0, 3).filter((each) => workhorses.includes(each) && each.poe < 16),
  );
  expect
    .soft(
      mean(
        pitchers,
        ({ poe }) => poe,
        ({ starts }) => starts,
      ),
    )
    .toBeCloseTo(14, 0);
  const starters = pitchers.filter(({ real }) => real.GS >= 10 && real.GS >= real.G / 2);
  const length = ({ real }: RealPitcher) => real.IPouts / real.G;
  expect
    .soft(
      correlation(
        starters,
        ({ poe }) => poe,
        ({ era }) => era,
      ),
      "POE against ERA",
    )
    .toBeLessThan(-0.6);
  expect
    .soft(
      correlation(starters, ({ poe }) => poe, length),
      "POE against length",
    )
    .toBeGreaterThan(0.3);
  const hooks = correlation(starters, ({ eh }) => eh, length);
  expect.soft(hooks || 0, "EH against length").toBeLessThanOrEqual(0);

  for (const position of FIELD_POSITIONS.slice(1)) {
    const gloves = batters.flatMap(({ fielding }) => fielding[position] ?? []);
    const usual = mean(
      gloves,
      ({ range }) => range!,
      ({ games }) => games!,
    );
    expect.soft(Math.abs(usual - 3), `the mean range at ${position}`).toBeLessThan(0.3);
  }
  const support = mean(
    pitchers,
    (each) => each.support!,
    ({ real }) => real.IPouts,
  );
  expect.soft(Math.abs(support), "the league's runs saved for each 1,000 balls in play").toBeLessThan(0.5);
}
