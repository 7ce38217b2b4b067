import type { Batter, Batting, Card, CardResult, Club, LineupSpot, Pitcher, Player } from "@hotcorner/rules";
import { stringify } from "csv-stringify/sync";
import {
  BATTER_COLUMNS,
  BATTING_PREFIX,
  CONDITION_COLUMNS,
  PITCHER_COLUMNS,
  resultColumn,
  STYLE_COLUMNS,
} from "./columns";
import { printBatterFielding, printPitcherFielding } from "./fielding-cell";
import { printStars } from "./stars";

type Cells = Readonly<Record<string, string | number | undefined>>;

function yesOrNo(value: boolean): string {
  return value ? "yes" : "no";
}

function cardCells(card: Card, prefix = ""): Cells {
  const cells = Object.entries(card).map(([result, range]) => [prefix + resultColumn(result as CardResult), range]);
  return Object.fromEntries(cells) as Cells;
}

function playerCells(player: Batter | Pitcher, club: Club): Cells {
  return {
    Throw: player.throws === "L" ? "Left" : "Right",
    INJ: player.inj ?? 3,
    "Player ID": player.id,
    "Retro ID": player.retroId,
    Dressed: yesOrNo(club.roster.includes(player.id)),
    Estimated: printStars(player),
  };
}

function battingCells({ bats, cht, obr, sp, hitAndRun, sac, bd, stealRate }: Batting): Cells {
  return { Bats: bats, CHT: cht, OBR: obr, SP: sp, HITRUN: hitAndRun, SAC: sac, BD: bd, "Steal rate": stealRate };
}

function clubCells(club: Club): Cells {
  const figures = <Name extends string>(
    columns: Readonly<Record<Name, readonly [string, ...number[]]>>,
    values: Readonly<Record<Name, number>>,
  ): Cells => Object.fromEntries((Object.keys(columns) as Name[]).map((name) => [columns[name][0], values[name]]));
  return {
    "Club ID": club.id,
    "Club name": club.name,
    "Club year": club.year,
    "Club league": club.league,
    "Club Retro ID": club.retroId,
    "Club DH": yesOrNo(club.dh),
    "Club extra runner": yesOrNo(club.autoRunner),
    ...figures(CONDITION_COLUMNS, club.conditions),
    ...figures(STYLE_COLUMNS, club.style),
    "Club credit": club.credit,
  };
}

function placeIn(order: readonly LineupSpot[], { id }: Player): string | undefined {
  const slot = order.findIndex(({ player }) => player === id);
  return slot < 0 ? undefined : `${slot + 1} ${order[slot]?.position}`;
}

/** A spreadsheet makes the same date of 13-2 as of 2-13, so the first gets a dash that it leaves alone. */
function startsAndRelief({ starts, reliefGames }: Pitcher): string {
  const reversible = starts > 12 && starts <= 31 && reliefGames >= 1 && reliefGames <= 12;
  return `${starts}${reversible ? "–" : "-"}${reliefGames}`;
}

/** A leading apostrophe stops a spreadsheet from running a name as a formula, and our reader takes it off again. */
function csv(columns: readonly string[], rows: readonly Cells[]): string {
  const inert = (text: string): string => (/^([=+@-]|'[\d=+@'-])/.test(text) ? `'${text}` : text);
  return stringify([...rows], {
    columns,
    header: true,
    bom: true,
    record_delimiter: "windows",
    cast: { string: inert },
  });
}

/** The two CSV files that `readCardFiles` reads back as the same club. */
export function writeCardFiles(club: Club): { batters: string; pitchers: string } {
  const batters = club.batters.map((batter, at) => ({
    Player: batter.name,
    ...printBatterFielding(batter),
    ...cardCells(batter.card),
    ...battingCells(batter),
    ...playerCells(batter, club),
    "Playing time": batter.playingTime,
    "Turn share": batter.turnShare,
    "Usual order": placeIn(club.orders.withoutDh, batter),
    "Usual DH order": placeIn(club.orders.withDh, batter),
    ...(at === 0 && clubCells(club)),
  }));
  const pitchers = club.pitchers.map((pitcher) => ({
    Pitcher: pitcher.name,
    Field: printPitcherFielding(pitcher),
    PBR: pitcher.pb,
    SR: pitcher.sr,
    RR: pitcher.rr,
    ...cardCells(pitcher.card),
    "S-R": startsAndRelief(pitcher),
    ERA: pitcher.era,
    POE: pitcher.poe,
    "POE relief": pitcher.poeRelief,
    BF: pitcher.bf,
    "BF relief": pitcher.bfRelief,
    EH: pitcher.eh,
    CG: pitcher.cg ?? "none",
    S: pitcher.s,
    "S raised": pitcher.sRaised,
    "Save rate": pitcher.saveRate,
    "Fielding support": pitcher.support,
    "Usual rotation": club.rotation.indexOf(pitcher.id) + 1 || undefined,
    ...playerCells(pitcher, club),
    ...battingCells(pitcher.batting),
    ...cardCells(pitcher.batting.card, BATTING_PREFIX),
  }));
  return { batters: csv(BATTER_COLUMNS, batters), pitchers: csv(PITCHER_COLUMNS, pitchers) };
}
