import type { EnduranceRule } from "../endurance";
import { battersFaced } from "./batters-faced";
import { completeGame, shutout } from "./complete-game";
import { earlyHook } from "./early-hook";
import { pointOfEffectiveness } from "./point-of-effectiveness";
import { reduction } from "./reduction";

/** Those that only count. */
export const POINT_RULES: readonly EnduranceRule[] = [pointOfEffectiveness, reduction];

/** Those that give grades, and may roll a die. The Complete Game roll comes before the Shutout, which starts from its result. */
export const GRADE_RULES: readonly EnduranceRule[] = [battersFaced, earlyHook, completeGame, shutout];

/** In the order that they apply. */
export const ENDURANCE_RULES: readonly EnduranceRule[] = [...POINT_RULES, ...GRADE_RULES];
