import type { EnduranceFact, EventOf } from "../events";
import { completesBatter, outsOn, reaches, scores, type Play } from "../play";
import type { Outing } from "../state";

export function newOuting(event: EventOf<"PitcherEntered">, innings: number): Outing {
  return {
    pitcher: event.pitcher,
    starter: event.starter,
    top: event.top,
    battersFaced: 0,
    outs: 0,
    runs: 0,
    runsBeforeBatter: 0,
    innings,
    streak: 0,
    poe: event.poe,
    points: 0,
    penalty: 0,
    limit: event.limit,
    tiredAt: null,
    steps: 0,
    hook: "unused",
    reachedAtRuns: [],
    limitBeforeShutout: null,
    reserve: event.reserve,
  };
}

/** Field by field, because a spread is several times slower and this runs on every play. */
function copyOf(outing: Outing): { -readonly [Key in keyof Outing]: Outing[Key] } {
  return {
    pitcher: outing.pitcher,
    starter: outing.starter,
    top: outing.top,
    battersFaced: outing.battersFaced,
    outs: outing.outs,
    runs: outing.runs,
    runsBeforeBatter: outing.runsBeforeBatter,
    innings: outing.innings,
    streak: outing.streak,
    poe: outing.poe,
    points: outing.points,
    penalty: outing.penalty,
    limit: outing.limit,
    tiredAt: outing.tiredAt,
    steps: outing.steps,
    hook: outing.hook,
    reachedAtRuns: outing.reachedAtRuns,
    limitBeforeShutout: outing.limitBeforeShutout,
    reserve: outing.reserve,
  };
}

export function inNewInning(outing: Outing): Outing {
  const next = copyOf(outing);
  next.innings++;
  next.streak = next.points = 0;
  next.reachedAtRuns = [];
  next.runsBeforeBatter = outing.runs;
  return next;
}

export function outingAfterPlay(outing: Outing, play: Play): Outing {
  const next = copyOf(outing);
  for (const move of play.moves) if (scores(move) && move.pitcher === outing.pitcher) next.runs++;
  next.outs += outsOn(play);
  if (!completesBatter(play)) return next;
  const reached = reaches(play.result);
  next.battersFaced++;
  next.runsBeforeBatter = next.runs;
  next.streak = reached ? outing.streak + 1 : 0;
  if (reached) next.reachedAtRuns = [...outing.reachedAtRuns, outing.runsBeforeBatter];
  return next;
}

export function outingAfter(outing: Outing, fact: Exclude<EnduranceFact, { type: "PitcherEntered" }>): Outing {
  switch (fact.type) {
    case "PointsCharged": {
      const next = copyOf(outing);
      next.points = fact.points;
      next.penalty = fact.penalty;
      return next;
    }
    case "PitcherTired":
      return { ...outing, tiredAt: outing.battersFaced, limit: fact.limit };
    case "PitcherFaded":
      return { ...outing, steps: fact.steps };
    case "EarlyHookDropped":
      return { ...outing, hook: "dropped" };
    case "EarlyHookSettled":
      return { ...outing, hook: fact.recovered ? "recovered" : "failed" };
    case "CompleteGameRolled":
      return { ...outing, limit: fact.limit };
    case "ShutoutExtended":
      return { ...outing, limit: fact.limit, limitBeforeShutout: outing.limit };
    case "ReserveSpent":
      return { ...outing, reserve: fact.reserve };
    case "OutingResumed": {
      const { limit, tiredAt, steps, hook, limitBeforeShutout } = fact;
      return { ...outing, limit, tiredAt, steps, hook, limitBeforeShutout };
    }
  }
}
