import {
  commitmentOf,
  drawsOf,
  FINGERPRINT_LENGTH,
  isKnownEvent,
  RULES_VERSION,
  SWITCHES,
  type EventOf,
  type GameEvent,
} from "@hotcorner/rules";
import { firstMisfit } from "./misfit";
import { counted } from "../names";
import { decisionFault } from "./decide-again";
import { drawFault, loggedDraws, streamOf } from "./draws";
import { altered, earliest, type Fault } from "./fault";
import { fingerprintFault, numberingFault } from "./order";

/** What was checked. */
interface Checked {
  readonly events: number;
  readonly draws: number;
  readonly plays: number;
  /** False under another version of the rules, whose charts this release does not have. */
  readonly decidedAgain: boolean;
  /** Plays that a what-if game took over from its origin. They were dealt from that game's deck. */
  readonly inheritedPlays: number;
  readonly message: string;
}

export type Verdict =
  ({ readonly status: "verified" | "unfinished" } & Checked) | ({ readonly status: "failed" } & Fault);

/** Events that hold nothing but what the rules made of the events before them. */
const DECIDED = /^(PlayMade|BallInPlay|HalfInning|Pitcher|Points|EarlyHook|CompleteGame|Shutout|Reserve|Outing)/;

/** Why this release cannot decide the game's plays again, or null if it can. */
function whyOtherRules({ rulesVersion, switches }: EventOf<"GameCreated">): string | null {
  if (rulesVersion !== RULES_VERSION)
    return `the game was played under rules version ${rulesVersion}, and this release has version ${RULES_VERSION}`;
  const unknown = Object.entries(switches).find(([name, on]) => on && !SWITCHES.some((known) => known === name));
  return unknown
    ? `the game was played with a rule that this release does not have (${unknown[0].slice(0, 30)})`
    : null;
}

/** The first fault in the events' content. Only events that are well formed are dealt and decided again. */
function contentFault(log: readonly GameEvent[], secret: string | undefined): Fault | null {
  const misfit = firstMisfit(log);
  const unfit = misfit && altered(log[misfit.index] as GameEvent, misfit.index + 1, misfit.reason);
  const sound = log.slice(0, misfit?.index);
  const [created] = sound;
  if (created?.type !== "GameCreated") return unfit;
  const stream = secret !== undefined && commitmentOf(secret) === created.commitment ? streamOf(sound, secret) : null;
  const last = sound.findLast(isKnownEvent) as GameEvent;
  const wrongSecret = last.type === "SecretRevealed" && !stream;
  return earliest(
    wrongSecret ? altered(last, last.seq, "its secret is not the one that event 1 committed to") : null,
    stream && drawFault(sound, stream),
    whyOtherRules(created) === null ? decisionFault(sound, stream ?? loggedDraws(sound)) : null,
    unfit,
  );
}

function firstFault(log: readonly GameEvent[]): Fault | null {
  const closing = log.find((event) => event.type === "SecretRevealed");
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const fingerprints = text(closing?.fingerprints) ?? "";
  const numbering = numberingFault(log);
  const content = contentFault(log.slice(0, numbering ? numbering.seq - 1 : undefined), text(closing?.secret));
  const checksum = fingerprintFault(log, fingerprints);
  if (numbering || content) {
    // A checksum tells a removal from an alteration even after renumbering; the content says better what was altered.
    return checksum?.kind === "altered"
      ? earliest(numbering, content, checksum)
      : earliest(numbering, checksum, content);
  }
  if (!closing) {
    const seq = log.length + 1;
    const message = `event ${seq} (SecretRevealed) was removed: the game is over, but its secret is missing`;
    return log.findLast(isKnownEvent)?.type === "GameEnded" ? { seq, kind: "removed", message } : null;
  }
  const decidedAgain = whyOtherRules(log[0] as EventOf<"GameCreated">) === null;
  const vouchedFor = checksum && decidedAgain && DECIDED.test(log[checksum.seq - 1]?.type ?? "");
  const miscounted = fingerprints.length !== (closing.seq - 1) * FINGERPRINT_LENGTH;
  if (checksum && !vouchedFor && (checksum.kind !== "altered" || !miscounted)) return checksum;
  return checksum || miscounted ? altered(closing, closing.seq, "its checksums do not fit the events before it") : null;
}

/**
 * Checks that a log is whole, that its draws are the committed ones, and that its results follow from them. Each
 * event needs a `type` and a `seq`; nothing else about it is trusted.
 */
export function verifyLog(log: readonly GameEvent[]): Verdict {
  if (log.length === 0) return { status: "failed", seq: 1, kind: "removed", message: "event 1 was removed" };
  const fault = firstFault(log);
  if (fault) return { status: "failed", ...fault };
  const created = log[0] as EventOf<"GameCreated">;
  const otherRules = whyOtherRules(created);
  const playsIn = (events: readonly GameEvent[]): number => events.filter(({ type }) => type === "PlayMade").length;
  const checked = {
    events: log.length,
    draws: log.flatMap(drawsOf).length,
    plays: playsIn(log),
    decidedAgain: otherRules === null,
    inheritedPlays: playsIn(created.origin?.history ?? []),
  };
  if (log.findLast(isKnownEvent)?.type !== "SecretRevealed") {
    const message = `The log stops at event ${log.length}, before the game ends. Its secret is not revealed, so its draws cannot be checked.`;
    return { status: "unfinished", ...checked, message };
  }
  const sentences = [
    `The log is whole (${checked.events} events), and every draw (${checked.draws}) is the committed one.`,
    checked.decidedAgain
      ? `Every play (${checked.plays}) was decided again, with the same result.`
      : `Only the draws were checked: ${otherRules}.`,
  ];
  const unknown = log.filter((event) => !isKnownEvent(event)).length;
  if (unknown > 0)
    sentences.push(`This release passed over ${counted(unknown, "event")} of a type that it does not know.`);
  if (checked.inheritedPlays > 0) {
    const plays = counted(checked.inheritedPlays, "play");
    sentences.push(
      created.real
        ? `It took over ${plays} that were not dealt from its deck, beginning with those of the real game ${created.real.gameId.slice(0, 12)}.`
        : `This what-if took over ${plays} from its origin, whose own log proves them.`,
    );
  }
  return { status: "verified", ...checked, message: sentences.join(" ") };
}
