import {
  currentTop,
  gradeOf,
  pitchingOf,
  runAllowance,
  type Draw,
  type EnduranceFact,
  type GameState,
  type Outing,
} from "@hotcorner/rules";
import { counted, ordinal, shortName } from "../names";
import type { Wording } from "./wording";

function range(was: Outing, now: Outing): string {
  const top = currentTop(now);
  if (top === null) return "every result now comes from the batter's card";
  return `range ${top === currentTop(was) ? "stays" : "now"} 2-${top}`;
}

function die(draws: readonly Draw[]): string {
  return `die ${draws[0]?.value}`;
}

function entrance(fact: Extract<EnduranceFact, { type: "PitcherEntered" }>, name: string): Wording {
  const ratings = [
    `range 2-${fact.top}${fact.weary ? ` (${fact.weary} less for recent work)` : ""}`,
    fact.poe !== null && `Point of Effectiveness ${fact.poe}`,
    fact.limit !== null && `BF ${fact.limit}`,
    fact.reserve !== null && `${fact.starter ? "SR" : "RR"} ${fact.reserve}`,
  ];
  return { kind: "tally", text: `${name} takes the mound: ${ratings.filter(Boolean).join(", ")}.` };
}

function points(
  fact: Extract<EnduranceFact, { type: "PointsCharged" }>,
  name: string,
  was: Outing,
  now: Outing,
): Wording {
  const streak = fact.streak ? `, ${fact.streak} more as the ${ordinal(fact.streak + 1)} straight to reach` : "";
  const sum =
    fact.for === "inning"
      ? `${fact.added} for his ${ordinal(fact.added)} inning of work`
      : `${fact.added - (fact.streak ?? 0)} for the batter${streak}`;
  const count = `${counted(fact.points, "point")} against ${now.poe}`;
  // At its floor a range has nothing more to lose.
  const kind = currentTop(now) === currentTop(was) ? "tally" : "endurance";
  return fact.penalty > was.penalty
    ? { kind, text: `${name} is losing his edge. ${count}: ${range(was, now)}.`, working: [`Add ${sum}`] }
    : { kind: "tally", text: `${name} has ${count} (${sum}).` };
}

/** Every change in a pitcher's endurance, with the sum or the roll behind it. */
export function tellEndurance(fact: EnduranceFact, before: GameState, after: GameState): Wording {
  const now = after.outings[fact.side] as Outing;
  const was = before.outings[fact.side] ?? now;
  const club = after.fixture.clubs[fact.side];
  const name = shortName(club, now.pitcher);
  const change = (news: string, sum: string): Wording => ({ kind: "endurance", text: `${name} ${news}. ${sum}.` });
  switch (fact.type) {
    case "PitcherEntered":
      return entrance(fact, name);
    case "PointsCharged":
      return points(fact, name, was, now);
    case "PitcherTired": {
      const cause =
        fact.cause === "limit"
          ? `Batter ${now.battersFaced} reaches, past his limit of ${fact.limit}`
          : `A run ends his Shutout extension, and his limit is ${fact.limit} again`;
      return change("is tiring", `${cause}: B grades, ${range(was, now)}`);
    }
    case "PitcherFaded":
      return change("is fading", `${now.battersFaced - (now.tiredAt ?? 0)} batters since he tired: ${range(was, now)}`);
    case "EarlyHookDropped": {
      const runs = `${counted(now.runs, "run")} against an allowance of ${runAllowance(pitchingOf(club, now.pitcher).era)}`;
      return change("is on the ropes", `Early Hook, ${runs} and two more on: B grades this inning, ${range(was, now)}`);
    }
    case "EarlyHookSettled": {
      const roll = fact.draws.length > 0 ? `${die(fact.draws)} against EH ${fact.eh}` : "EH 0, no roll";
      if (!fact.recovered)
        return change("cannot settle down", `Early Hook, ${roll}: B grades for good, ${range(was, now)}`);
      const grades = now.tiredAt === null ? "back to A grades" : "recovered, but still tired";
      return change("settles down", `Early Hook, ${roll}: ${grades}, ${range(was, now)}`);
    }
    case "CompleteGameRolled": {
      const roll = `Complete Game, ${die(fact.draws)} against CG ${fact.cg}`;
      return fact.limit > (was.limit ?? 0)
        ? change("finds a second wind", `${roll}: limit now ${fact.limit}`)
        : change("has no second wind", `${roll}: limit stays ${fact.limit}`);
    }
    case "ShutoutExtended":
      return change("is working on a shutout", `No runs at his limit of ${was.limit}: limit now ${fact.limit}`);
    case "OutingResumed": {
      const day = `has faced ${counted(now.battersFaced, "batter")} and allowed ${counted(now.runs, "run")}`;
      return change(day, `His limit is ${fact.limit}: ${gradeOf(now)} grades, ${range(was, now)}`);
    }
    case "ReserveSpent": {
      const left = `${now.starter ? "SR" : "RR"} down ${fact.spent} to ${fact.reserve}`;
      return fact.reserve === 0
        ? change("is spent", `${left}: ${range(was, now)}`)
        : { kind: "tally", text: `${name}: ${left}.` };
    }
  }
}
