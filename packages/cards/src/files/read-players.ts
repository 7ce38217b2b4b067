import {
  BATTER_RESULTS,
  CHTS,
  PITCHER_RESULTS,
  poeFor,
  type Batter,
  type Batting,
  type Pitcher,
  type Player,
} from "@hotcorner/rules";
import { numbersOn } from "../math/rates";
import { clamp, roundTo, sum } from "../math/sums";
import type { CardRow } from "./card-row";
import { BATTING_PREFIX, resultColumn } from "./columns";
import type { DateOrder } from "./dates";
import { eraOf, finishingOf, genericBattingCard } from "./estimates";
import { readFielding } from "./fielding-cell";
import { readCard, readPbRange, readStartsAndRelief } from "./ranges";

const GRADES = ["A", "B", "C", "D", "E"] as const;
const SACS = ["AA", "BB", "CC", "DD"] as const;
const SEASON = 162;

function readThrows(row: CardRow): Player["throws"] | undefined {
  return row.read("Throw", "Right or Left", (text) => /^([RL])(IGHT|EFT|HP?)?$/.exec(text)?.[1] as "R" | "L");
}

function readBats(row: CardRow, cht: Batting["cht"] | undefined): Batting["bats"] | undefined {
  const bats = row.read("Bats", "Right, Left or Switch", (text) => /^([RLSB])(IGHT|EFT|WITCH|OTH)?$/.exec(text)?.[1]);
  return (bats?.replace("B", "S") ?? (cht === "P" ? undefined : cht?.[0])) as Batting["bats"] | undefined;
}

/** Some makers give Y and Z to men with 60 steals or more. A is the best that the charts have. */
function readSpeed(row: CardRow): Batting["sp"] | undefined {
  return /^[YZ]$/i.test(row.text("SP") ?? "") ? "A" : row.choice("SP", GRADES);
}

function readPlayer(row: CardRow, id: string, throws: Player["throws"], fielding: Player["fielding"]): Player {
  const retroId = row.read("Retro ID", "a Retrosheet id", (text) => /^[A-Z-]{5}\d{3}$/.exec(text)?.[0].toLowerCase());
  const inj = row.whole("INJ", 0, 8) ?? row.estimate("inj", 3);
  return { id, name: row.name, ...(retroId && { retroId }), throws, fielding, inj };
}

function stealRateOf(row: CardRow): Pick<Batting, "stealRate"> {
  const stealRate = row.decimal("Steal rate", 0, 1);
  return stealRate === undefined ? {} : { stealRate };
}

export function readBatter(row: CardRow, id: string): { batter: Batter; dhGames: number } {
  const { fielding, dhGames } = readFielding(row, null);
  const faults = row.sheet.faults.length;
  const card = readCard(row, BATTER_RESULTS);
  const numbers = (result: string): number => (row.sheet.faults.length > faults ? 0 : numbersOn(card, result));
  const [homers, strikeouts] = [numbers("HR"), numbers("K")];
  const [cht, obr, sp] = [row.choice("CHT", CHTS), row.choice("OBR", GRADES), readSpeed(row)];
  const bats = readBats(row, cht) ?? row.estimate("bats", "R");
  // OF stands for three positions, with the same games at each.
  const { LF, CF, RF, ...infield } = fielding;
  const outfield = new Set([LF, CF, RF].map((spot) => spot?.games ?? 0));
  const games = dhGames + sum([...outfield], Number) + sum(Object.values(infield), (spot) => spot.games ?? 0);
  const turnShare = row.decimal("Turn share", 0, 1);
  const batter: Batter = {
    ...readPlayer(row, id, readThrows(row) ?? "R", fielding),
    card,
    bats,
    cht: cht ?? row.estimate("cht", `${bats}${homers >= 3 ? "P" : "N"}` as const),
    obr: obr ?? row.estimate("obr", sp ?? "C"),
    sp: sp ?? row.estimate("sp", obr ?? "D"),
    hitAndRun: row.whole("HITRUN", 0, 2) ?? row.estimate("hitAndRun", strikeouts < 3 ? 2 : Number(strikeouts < 8)),
    sac: row.choice("SAC", SACS) ?? row.estimate("sac", "CC"),
    bd: row.whole("BD", 0, 2) ?? row.estimate("bd", homers >= 6 ? 2 : Number(homers >= 4)),
    ...stealRateOf(row),
    playingTime: row.decimal("Playing time", 0, 1) ?? roundTo(clamp(games / SEASON, 0.05, 1), 3),
    ...(turnShare !== undefined && { turnShare }),
  };
  return { batter, dhGames };
}

function readPitcherBatting(row: CardRow, throws: Player["throws"]): Batting {
  const cht = row.choice("CHT", CHTS) ?? "P";
  const bats = readBats(row, cht) ?? throws;
  const own = BATTER_RESULTS.some((result) => row.text(BATTING_PREFIX + resultColumn(result)));
  if (own && row.text("Bat")) row.note("Bat", "it was not read, since he has a batting card of his own");
  return {
    card: own
      ? readCard(row, BATTER_RESULTS, BATTING_PREFIX)
      : genericBattingCard(row.whole("Bat", 1, 10) ?? row.estimate("batting", 3), bats),
    bats,
    cht,
    obr: row.choice("OBR", GRADES) ?? "E",
    sp: readSpeed(row) ?? "E",
    hitAndRun: row.whole("HITRUN", 0, 2) ?? 0,
    sac: row.choice("SAC", SACS) ?? "CC",
    bd: row.whole("BD", 0, 2) ?? 0,
    ...stealRateOf(row),
  };
}

/** An empty CG beside a BF means that he has none. */
function readCompleteGame(row: CardRow, estimate: number | null): number | null {
  const stated = row.words("CG") !== undefined || (row.sheet.has("CG") && row.text("BF") !== undefined);
  return stated ? row.whole("CG", 0, 5) || null : row.estimate("cg", estimate);
}

export function readPitcher(row: CardRow, id: string, dates: DateOrder | null): Pitcher {
  const throws = readThrows(row) ?? row.estimate("throws", "R");
  const player = readPlayer(row, id, throws, readFielding(row, "P").fielding);
  const faults = row.sheet.faults.length;
  const [pb, card] = [readPbRange(row) ?? "2-6", readCard(row, PITCHER_RESULTS)];
  const sound = row.sheet.faults.length === faults;
  const era = row.decimal("ERA", 0, 999) ?? row.estimate("era", sound ? eraOf({ card, pb }) : 0);
  const games = readStartsAndRelief(row, dates);
  const sr = row.whole("SR", 0, 40) ?? row.estimate("sr", Math.min(30, Math.round(1.75 * era + 7)));
  const rr = row.whole("RR", 0, 40) ?? row.estimate("rr", Math.round((sr || 10) / 2));
  const bf = row.whole("BF", 1, 50) ?? row.estimate("bf", clamp(sr > 0 ? sr + 14 : rr + 12, 12, 36));
  const bfRelief = row.whole("BF relief", 1, 50) ?? row.estimate("bfRelief", Math.min(20, (rr || 6) + 3));
  const support = row.decimal("Fielding support", -100, 100);
  const saveRate = row.decimal("Save rate", 0, 1);
  const finishing = finishingOf(bf);
  return {
    ...player,
    card,
    pb,
    era,
    sr,
    rr,
    poe: row.whole("POE", 1, 40) ?? row.estimate("poe", poeFor("starter", sr)),
    poeRelief: row.whole("POE relief", 1, 40) ?? row.estimate("poeRelief", poeFor("reliever", rr)),
    bf,
    bfRelief,
    eh: row.whole("EH", 0, 3) ?? row.estimate("eh", bf >= 28 ? 1 : 2),
    cg: readCompleteGame(row, finishing.cg),
    s: row.whole("S", 0, 30) ?? row.estimate("s", finishing.s),
    sRaised: row.whole("S raised", 0, 30) ?? row.estimate("sRaised", finishing.sRaised),
    starts: games?.first ?? row.estimate("starts", sr > 0 ? 25 : 0),
    reliefGames: games?.second ?? row.estimate("reliefGames", rr > 0 ? (sr > 0 ? 10 : 45) : 0),
    ...(support !== undefined && { support }),
    ...(saveRate !== undefined && { saveRate }),
    batting: readPitcherBatting(row, throws),
  };
}
