import type { BatterResult, Card, PitcherResult } from "./card";
import type { FieldPosition, Position } from "./positions";

/** Unique within a club only: a club may play itself. */
export type PlayerId = string;

export type Grade = "A" | "B" | "C" | "D" | "E";
export type Sac = "AA" | "BB" | "CC" | "DD";
export type Cht = "RN" | "RP" | "LN" | "LP" | "SN" | "SP" | "P";
export type OutfieldArm = "T2" | "T3" | "T4" | "T5";
export type CatcherArm = "TA" | "TB" | "TC";
export type PbRange = `2-${number}`;

export interface Fielding {
  /** Errors, 0 (best) to 10. */
  readonly e: number;
  /** 1 (best) to 5; 3 if absent. */
  readonly range?: number;
  readonly arm?: OutfieldArm | CatcherArm;
  /** Clutch defence, 0-2; 0 if absent. */
  readonly cd?: number;
  readonly games?: number;
  /** The E on his printed card, where the game's season gave him another. */
  readonly printedE?: number;
}

/**
 * How a dealt card differs from the printed one: the numbers that each result has gained, in the card's usual order
 * and without Out. Trailing zeros are left off. `printedBatter` and `printedPitcher` read it.
 */
export type CardShift = readonly number[];

/** What a player needs to bat and run. */
export interface Batting {
  readonly card: Card<BatterResult>;
  readonly bats: "R" | "L" | "S";
  readonly cht: Cht;
  readonly obr: Grade;
  readonly sp: Grade;
  /** 0-2. */
  readonly hitAndRun: number;
  readonly sac: Sac;
  /** Clutch batting, 0-2. */
  readonly bd: number;
  /** How often he really tried to steal, for each time on first. Only the computer manager reads it. */
  readonly stealRate?: number;
  /** Only on a dealt card. */
  readonly shift?: CardShift;
  /** Only on a dealt card: how often runners steal in the game's season, as a multiple of how often in his own. */
  readonly stealScale?: number;
}

/** Where a card was made, which says what league and park it is true to. */
export interface Source {
  /** The club's id. For a combined card, that of the club he played most for. */
  readonly club: string;
  readonly year: number;
  readonly league: string;
  readonly custom?: boolean;
}

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  readonly retroId?: string;
  /** Only in a club of mixed sources. Without it, his source is the club that he is on. */
  readonly source?: Source;
  readonly throws: "R" | "L";
  readonly fielding: Readonly<Partial<Record<FieldPosition, Fielding>>>;
  /** Proneness to long injuries, 0 (never misses a game) to 8; 3 if absent. */
  readonly inj?: number;
  /** Names of the ratings that were estimated because the source lacks what they are made from. */
  readonly estimated?: readonly string[];
}

export interface Batter extends Player, Batting {
  /** His share of the club's games as a starter, 0-1. */
  readonly playingTime: number;
  /** His share of the turns at bat that the club's batters took, 0-1. Only season replays read it. */
  readonly turnShare?: number;
}

export interface Pitcher extends Player {
  readonly card: Card<PitcherResult>;
  readonly pb: PbRange;
  /** Only on a dealt card, and `printedPb` only where his range has moved. */
  readonly shift?: CardShift;
  readonly printedPb?: PbRange;
  /**
   * The runs that the range of his real fielders saved for each 1,000 balls in play, by `runsSavedByRange`; less than
   * none if they cost runs. His printed card includes them, and under `range` he is dealt one that does not.
   */
  readonly support?: number;
  readonly era: number;
  readonly sr: number;
  readonly rr: number;
  /** Point of Effectiveness, as a starter and in relief. */
  readonly poe: number;
  readonly poeRelief: number;
  /** Batters faced, as a starter and in relief. */
  readonly bf: number;
  readonly bfRelief: number;
  /** Early Hook, 0-3. */
  readonly eh: number;
  /** Complete Game, 1-5 or none. */
  readonly cg: number | null;
  /** Shutout: the large S, and the small raised number beside it. */
  readonly s: number;
  readonly sRaised: number;
  readonly starts: number;
  readonly reliefGames: number;
  /** The share of his relief games that were saves, which marks a closer. Only the computer manager reads it. */
  readonly saveRate?: number;
  /** A two-way player is also among the batters, and bats with that card instead. */
  readonly batting: Batting;
}

export interface LineupSpot {
  readonly player: PlayerId;
  readonly position: Position;
}

/** Nine spots in batting order. The pitcher has one of them, at P, unless there is a DH. */
export interface Lineup {
  readonly order: readonly LineupSpot[];
  readonly pitcher: PlayerId;
}

/** How the ball played in a club's season, or once it is dealt, in the game's. The charts read the batting club's. */
export interface Conditions {
  /** The share of G among the G and GX out codes, 0-1. The third baseman's are fixed, for guarding the line. */
  readonly doublePlayShare: number;
  /** The share of outfield flies that are deep, 0-1. */
  readonly deepFlyShare: number;
  /** Numbers (of 64) added to a runner's chance of an extra base. */
  readonly running: number;
  /** Numbers (of 64) added to a runner's chance on a steal. */
  readonly stealing: number;
}

/** How clubs were managed in a club's season. Only the computer manager reads it. Counts are per team-game. */
export interface EraStyle {
  readonly runs: number;
  readonly sacrifices: number;
  readonly stealAttempts: number;
  readonly intentionalWalks: number;
  readonly pitchers: number;
  readonly outsPerStart: number;
  readonly completeGameShare: number;
}

export interface Club {
  /** Year and Lahman team id, such as 1927-NYA. */
  readonly id: string;
  readonly year: number;
  readonly name: string;
  readonly league: string;
  readonly retroId?: string;
  /** Made by a user, not by the card maker. */
  readonly custom?: boolean;
  readonly credit?: string;
  /** Whether its home games had the designated hitter, and the runner on second in extra innings. */
  readonly dh: boolean;
  readonly autoRunner: boolean;
  readonly batters: readonly Batter[];
  readonly pitchers: readonly Pitcher[];
  /** Who dresses for a game unless the manager says otherwise: at most ROSTER_LIMIT. */
  readonly roster: readonly PlayerId[];
  /** The usual batting orders. `withoutDh` has eight spots; the pitcher bats ninth. */
  readonly orders: { readonly withDh: readonly LineupSpot[]; readonly withoutDh: readonly LineupSpot[] };
  /** Starting pitchers, best first. */
  readonly rotation: readonly PlayerId[];
  readonly conditions: Conditions;
  readonly style: EraStyle;
  /** Only on a club that was dealt into another season: its own figures. */
  readonly printed?: { readonly conditions: Conditions; readonly style: EraStyle };
}

export const ROSTER_LIMIT = 26;

/** What earlier games of a series or season have left a player with. */
export interface PlayerStatus {
  /** Why he cannot play today: a code, which the scorebook's tellOut words. Logs of 1.0.0 hold the words. */
  readonly out?: string;
  /** Steps off the top of a pitcher's PB range for recent work. */
  readonly weary?: number;
}

export type ClubStatus = Readonly<Record<PlayerId, PlayerStatus>>;

/** How the id of a league's drafted team begins. */
export const DRAFTED_PREFIX = "team-";

/** How the id of an uploaded club begins. */
export const UPLOADED_PREFIX = "custom-";

/** Uploaded or drafted: a user named it, and the library has no such club. */
export function isUserMade({
  id = "",
  custom,
}: {
  readonly id?: string;
  readonly custom?: boolean | undefined;
}): boolean {
  return custom === true || id.startsWith(DRAFTED_PREFIX) || id.startsWith(UPLOADED_PREFIX);
}
