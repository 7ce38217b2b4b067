import type { Grade, Sac } from "../club";
import { BUNT_RESULTS, type BuntResult } from "../play";
import type { Fielder } from "../positions";
import { spread } from "./spread";

function chart(...counts: number[]): readonly BuntResult[] {
  return spread(
    BUNT_RESULTS.map((result, column) => [result, counts[column] ?? 0]),
    64,
  );
}

// prettier-ignore
export const SACRIFICES: Readonly<Record<Sac, readonly BuntResult[]>> = {
  //       hit safe  adv  pop    K lead   DP
  AA: chart(7,   3,  46,   2,   2,   3,   1),
  BB: chart(5,   3,  44,   3,   3,   5,   1),
  CC: chart(3,   2,  41,   4,   6,   6,   2),
  DD: chart(1,   2,  36,   5,  10,   7,   3),
};

// prettier-ignore
export const SQUEEZES: Readonly<Record<Sac, readonly BuntResult[]>> = {
  //       hit safe  adv  pop    K lead   DP
  AA: chart(7,   4,  34,   4,   3,   9,   3),
  BB: chart(5,   4,  31,   5,   4,  11,   4),
  CC: chart(3,   3,  28,   6,   7,  12,   5),
  DD: chart(1,   2,  24,   7,  10,  14,   6),
};

/** By OBR. He moves runners up less often than a squeeze does, or nobody would squeeze with the bases loaded. */
// prettier-ignore
export const BUNTS_FOR_HITS: Readonly<Record<Grade, readonly BuntResult[]>> = {
  //       hit safe  adv  pop    K lead   DP
  A: chart(21,   0,  15,   9,   5,  13,   1),
  B: chart(18,   0,  16,   9,   5,  14,   2),
  C: chart(15,   0,  16,  10,   6,  15,   2),
  D: chart(11,   0,  17,  10,   7,  16,   3),
  E: chart( 7,   0,  17,  11,   8,  17,   4),
};

// prettier-ignore
export const BUNT_FIELDERS = spread<Fielder>([[1, 28], [2, 9], [3, 12], [5, 15]], 64);
