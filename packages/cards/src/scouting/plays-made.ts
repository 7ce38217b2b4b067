import { mean, ratio, sum } from "../math/sums";
import {
  fieldingTotals,
  gamesAt,
  type ClubRecord,
  type FieldingCounts,
  type PitchingCounts,
  type PlayerRecord,
} from "../statistics/records";
import { samplesOf, type Sample } from "./samples";
import { stintsAt, type Post, type Stint } from "./stints";

/** What a club's pitchers gave its fielders to do. */
interface Staff {
  readonly club: ClubRecord;
  /** Balls in play, reckoned from the fielders' own plays, since early batting and fielding lines cover different games. */
  readonly ballsInPlay: number;
  readonly outs: number;
  readonly groundShare: number;
  readonly leftHandedShare: number;
  readonly hitsPerOut: number;
}

/** A staff's share of ground outs is mostly its own doing, and the rest its fielders'. */
const STAFFS_DOING = 0.8;
/** How much a position's chances grow if left-handers throw every pitch rather than none, as more batters hit right. */
const BEHIND_LEFT_HANDERS: Partial<Record<Post, number>> = { "1B": -0.35, "2B": -0.17, "3B": 0.25, SS: 0.12 };
/** Putouts and assists in each outfield spot, beside the outfield's average. */
const OUTFIELD = { putouts: { LF: 0.88, CF: 1.24, RF: 0.88 }, assists: { LF: 0.95, CF: 0.92, RF: 1.13 } };
/** The share of other infielders' assists that are throws to first. */
const THROWN_TO_FIRST = 0.8;

function inPlay(line: PitchingCounts | undefined): number {
  return line ? Math.max(0, line.IPouts - line.SO + line.H - line.HR) : 0;
}

function throwsAcross(club: ClubRecord): number {
  return sum(["P", "2B", "3B", "SS"] as const, (post) => fieldingTotals([club], post).A);
}

function staffOf(club: ClubRecord): Staff {
  const pitchers = club.players.filter(({ pitching }) => pitching);
  const total = (count: (line: PitchingCounts) => number): number =>
    sum(pitchers, ({ pitching }) => count(pitching as PitchingCounts));
  const [ground, air] = [throwsAcross(club) + fieldingTotals([club], "1B").A, fieldingTotals([club], "OF").PO];
  const [hits, outs] = [total((line) => line.H - line.HR), total((line) => line.IPouts)];
  const outShare = Math.max(0.5, 1 - ratio(hits, total(inPlay)));
  return {
    club,
    ballsInPlay: (ground + air) / outShare,
    outs,
    groundShare: ratio(ground, ground + air),
    leftHandedShare: mean(
      pitchers,
      ({ throws }) => Number(throws === "L"),
      ({ pitching }) => inPlay(pitching),
    ),
    hitsPerOut: ratio(hits, outs),
  };
}

type StintBehind = Stint & { readonly staff: Staff };

function inHisSpots(player: PlayerRecord, rates: typeof OUTFIELD.putouts): number {
  const time = (spot: keyof typeof rates): number => gamesAt(player, spot);
  return mean(["LF", "CF", "RF"] as const, (spot) => rates[spot], time);
}

/** The balls hit his way, on no particular scale. Strikeouts are no part of them. */
function chancesAt(post: Post, { player, outs, staff }: StintBehind): number {
  if (post === "P") return inPlay(player.pitching) * staff.groundShare ** STAFFS_DOING;
  const balls = staff.ballsInPlay * ratio(outs, staff.outs);
  if (post === "OF") {
    return balls * (1 - staff.groundShare) ** STAFFS_DOING * inHisSpots(player, OUTFIELD.putouts);
  }
  const pulled = 1 + (BEHIND_LEFT_HANDERS[post] ?? 0) * (staff.leftHandedShare - 0.3);
  return balls * staff.groundShare ** STAFFS_DOING * pulled;
}

/** An infielder's putouts are mostly other men's throws, and pop-ups that anyone could take. */
function playsAt(post: Post, { line, staff }: StintBehind): number {
  if (post === "OF") return line.PO;
  if (post === "P") return line.A + line.PO / 2;
  if (post !== "1B") return line.A;
  // About half of the putouts that nobody threw to a first baseman are grounders that he took to the bag himself.
  const putouts = fieldingTotals([staff.club], "1B").PO;
  const unassisted = Math.max(0, putouts - THROWN_TO_FIRST * throwsAcross(staff.club));
  return line.A + (unassisted / 2) * ratio(line.PO, putouts);
}

/** Whether steals against catchers were counted. */
export function keptSteals(catchers: readonly Stint[]): boolean {
  const [caught, tries] = [sum(catchers, ({ line }) => line.CS), sum(catchers, ({ line }) => line.SB + line.CS)];
  return caught > 0 && tries > caught && tries > sum(catchers, ({ outs }) => outs) / 100;
}

/** The plays and throws of one league's fielders. */
export function fieldingSamples(league: readonly ClubRecord[]): Sample[] {
  const staffs = league.map(staffOf);
  const at = (post: Post): StintBehind[] =>
    staffs.flatMap((staff) =>
      stintsAt(staff.club, post).flatMap((stint) => (stint.recorded ? { ...stint, staff } : [])),
    );
  const [catchers, outfielders] = [at("C"), at("OF")];
  const counted = (count: keyof FieldingCounts) => (stint: Stint) => stint.line[count];
  const runners = ({ outs, staff }: StintBehind): number => outs * staff.hitsPerOut;
  const ranges = (["P", "1B", "2B", "3B", "SS", "OF"] as const).flatMap((post) =>
    samplesOf(
      post,
      post === "OF" ? outfielders : at(post),
      (stint) => playsAt(post, stint),
      (stint) => chancesAt(post, stint),
    ),
  );
  return [
    ...ranges,
    ...(["1B", "2B", "3B", "SS", "OF"] as const).flatMap((post) =>
      samplesOf("errors", at(post), counted("E"), ({ line }) => line.PO + line.A + line.E),
    ),
    ...samplesOf("C", catchers, counted("A"), runners),
    ...samplesOf(
      "outfieldAssists",
      outfielders,
      counted("A"),
      (stint) => runners(stint) * inHisSpots(stint.player, OUTFIELD.assists),
    ),
    ...(keptSteals(catchers)
      ? samplesOf("runnersCaught", catchers, counted("CS"), ({ line }) => line.SB + line.CS)
      : samplesOf("runnersCaught", catchers, counted("A"), runners)),
  ];
}
