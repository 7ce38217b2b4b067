import type { EnduranceRule } from "../endurance";
import { reaches, type Play } from "../play";

function isWildPitch(play: Play): boolean {
  if (play.ruling) return play.ruling.pitch === "WP";
  return (play.result === "WP" && play.moves.length > 0) || play.rare === "droppedThirdStrike";
}

export const reduction: EnduranceRule = {
  switch: "reduction",
  afterPlay({ side, outing }, play, before) {
    const baserunner = reaches(play.result) && play.result !== "IW";
    const errors = play.ruling?.errors?.length ?? Number(play.error !== undefined);
    const cost = Number(baserunner) + Number(isWildPitch(play)) + errors + outing.runs - before.runs;
    const reserve = outing.reserve ?? 0;
    const spent = Math.min(reserve, cost);
    return spent > 0 ? { type: "ReserveSpent", side, spent, reserve: reserve - spent } : null;
  },
};
