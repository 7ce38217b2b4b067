import { dealGame, type Deal } from "@hotcorner/cards";
import type { BySide, Club, RulesChoice } from "@hotcorner/rules";
import { BadInput } from "../bad-input";

/** Switches that clash, and a season or park that is not known, are bad input. */
export function dealOf(clubs: BySide<Club>, rules: RulesChoice): Deal {
  const dealt = dealGame(clubs, rules);
  if (!dealt.ok) throw new BadInput(dealt.error.message);
  return dealt.deal;
}
