import type { GameSetup } from "@hotcorner/rules";
import { clubCalled } from "./names";

/** Retrosheet asks that this be shown, word for word, wherever its data is. */
export const RETROSHEET_NOTICE =
  'The information used here was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".';

/** "October 25, 1986". */
export function realDate(date: string): string {
  return new Date(date).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}

/** How the real game ended, for a game that took it over. */
export function tellRealEnding({ clubs, real }: Pick<GameSetup, "clubs" | "real">): string | null {
  if (!real) return null;
  const { visitor, home } = real.score;
  const winner = clubCalled(clubs, home > visitor ? "home" : "visitor");
  const result = home === visitor ? "it ended in a tie," : `the ${winner} won`;
  return `On ${realDate(real.date)}, ${result} ${Math.max(visitor, home)}-${Math.min(visitor, home)}.`;
}
