import type { EventOf, GameEvent } from "@hotcorner/rules";
import { canonical } from "@hotcorner/scorebook/verify/fault";
import { noncesAt } from "../../../session/nonces";
import { api } from "../../../session/server";
import type { Witness } from "./witness";

/** The result of one check. `passed` is null if it could not be made in this browser. */
export interface Finding {
  readonly passed: boolean | null;
  readonly text: string;
}

async function checkLog(log: readonly GameEvent[]): Promise<Finding> {
  const checker = await import("@hotcorner/scorebook/verify/verify").catch(() => null);
  if (!checker) return { passed: null, text: "The checker did not load. Reload the page to try again." };
  const verdict = checker.verifyLog(log);
  if (verdict.status === "failed") return { passed: false, text: `In this log, ${verdict.message}.` };
  return { passed: verdict.status === "verified" || null, text: verdict.message };
}

async function checkRecord(log: readonly GameEvent[], gameId: string, witness: Witness): Promise<Finding> {
  if (!witness.agreesWith(log))
    return { passed: false, text: "The log is not the one that this browser saw during play." };
  const stored = await api.events(gameId);
  if (!stored.ok)
    return { passed: null, text: `The stored log could not be fetched to compare. ${stored.error.message}` };
  const differs = log.findIndex((event, index) => canonical(event) !== canonical(stored.events[index]));
  if (differs >= 0)
    return { passed: false, text: `The stored log differs from what this page was sent, at event ${differs + 1}.` };
  if (witness.count === 0)
    return {
      passed: null,
      text: "This browser did not watch the game live, so it has nothing to compare the log with.",
    };
  return {
    passed: true,
    text: `The stored log matches what this browser saw live (${witness.count} events, the commitment among them).`,
  };
}

function checkNonces(log: readonly GameEvent[], gameId: string): Finding[] {
  const { series } = log[0] as EventOf<"GameCreated">;
  const mine = series ? [] : noncesAt(gameId);
  if (mine.length === 0) return [];
  const passed = mine.some((nonce) => log.some((event) => event.type === "ManagerSeated" && event.nonce === nonce));
  if (passed) return [{ passed, text: "This browser's own random number went into the shuffle." }];
  const causes = "the seat was taken from another device, or the server replaced the number";
  return [{ passed: null, text: `This browser's random number is not in the shuffle: ${causes}.` }];
}

/** Every check that a browser can make of a log. `witness` is null for a log from a file. */
export async function checkDeck(log: readonly GameEvent[], witness: Witness | null): Promise<Finding[]> {
  const { gameId } = log[0] as EventOf<"GameCreated">;
  const live = witness ? [await checkRecord(log, gameId, witness), ...checkNonces(log, gameId)] : [];
  return [await checkLog(log), ...live];
}
