import { ERRORS, type Fielding, type FieldPosition, type Player } from "@hotcorner/rules";
import { postOf } from "../scouting/stints";
import { FigureRounder } from "../math/rounding";
import type { Baseline } from "./baseline-row";

export function errorRate({ e }: Fielding): number {
  return ERRORS.grounder[e] ?? ERRORS.grounder[10];
}

/** The E, with its fraction, that has this rate. */
function exactRating(rate: number): number {
  const above = ERRORS.grounder.findIndex((errors) => errors > rate);
  if (above <= 0) return above === 0 ? 0 : ERRORS.grounder.length - 1;
  const [low, high] = ERRORS.grounder.slice(above - 1) as [number, number];
  return above - 1 + (rate - low) / (high - low);
}

/** His distance from the average moves by less than the average does, so that a sure glove keeps more of its worth. */
function movedRate(rate: number, from: number, to: number): number {
  return to + (rate - from) * Math.sqrt(to / from);
}

/** Gives one club's fielders the E ratings of another season, carrying each one's rounding to the next. */
export class GloveDealer {
  private readonly rounder = new FigureRounder();

  deal({ fielding }: Player, from: Baseline, to: Baseline): Player["fielding"] {
    if (from === to) return fielding;
    const gloves = Object.entries(fielding).map(([position, glove]): [string, Fielding] => {
      const post = postOf(position as FieldPosition);
      const exact = exactRating(movedRate(errorRate(glove), from.errors[post], to.errors[post]));
      const e = this.rounder.round(exact, glove.games ?? 0);
      return [position, e === glove.e ? glove : { ...glove, e, printedE: glove.e }];
    });
    return Object.fromEntries(gloves);
  }
}
