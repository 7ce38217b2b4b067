import {
  completesBatter,
  isHit,
  opponent,
  outsOn,
  playedEvents,
  runsOn,
  type EventOf,
  type GameEvent,
  type Side,
} from "@hotcorner/rules";
import { errorsOn } from "./credits";
import { clubTitle, titleInGame } from "./names";

export interface Line {
  readonly name: string;
  /** The name, with the side when a club plays itself. */
  readonly title: string;
  /** By inning: null until it is played, "X" when the home club had no need to bat. */
  readonly runs: readonly (number | "X" | null)[];
  readonly R: number;
  readonly H: number;
  readonly E: number;
  readonly LOB: number;
}

export interface LineScore {
  /** Columns to draw: as many as were scheduled, or more. */
  readonly innings: number;
  readonly visitor: Line;
  readonly home: Line;
}

export function lineScore(log: readonly GameEvent[]): LineScore {
  const { clubs, innings: scheduled = 9 } = log[0] as EventOf<"GameCreated">;
  const blank = (): { runs: (number | "X")[]; R: number; H: number; E: number; LOB: number } => {
    return { runs: [], R: 0, H: 0, E: 0, LOB: 0 };
  };
  const lines = { visitor: blank(), home: blank() };
  let side: Side = "visitor";
  let inning = 0;
  let runs = 0;
  // Everyone who came up or was placed on base, and has neither scored nor been put out.
  let aboard = 0;
  for (const event of playedEvents(log)) {
    if (event.type === "HalfInningStarted") {
      side = event.half === "top" ? "visitor" : "home";
      inning = event.inning;
      lines[side].runs[inning - 1] = runs = 0;
      aboard = event.placed === undefined ? 0 : 1;
    } else if (event.type === "PlayMade") {
      lines[side].runs[inning - 1] = runs += runsOn(event);
      lines[side].R += runsOn(event);
      if (isHit(event.result)) lines[side].H++;
      lines[opponent(side)].E += errorsOn(event).length;
      aboard += Number(completesBatter(event)) - runsOn(event) - outsOn(event);
    } else if (event.type === "HalfInningEnded" || event.type === "GameEnded") {
      lines[side].LOB += aboard;
      aboard = 0;
      if (event.type === "GameEnded" && event.reason === "played" && event.winner === "home")
        lines.home.runs[inning - 1] ??= "X";
    }
  }
  const innings = Math.max(scheduled, inning);
  const line = (club: Side): Line => ({
    name: clubTitle(clubs[club]),
    title: titleInGame(clubs, club),
    ...lines[club],
    runs: Array.from({ length: innings }, (_, index) => lines[club].runs[index] ?? null),
  });
  return { innings, visitor: line("visitor"), home: line("home") };
}
