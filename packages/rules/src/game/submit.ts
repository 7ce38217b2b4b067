import type { Answer, BatAnswer, DefendAnswer, Envelope } from "../commands";
import { decide, decideAnswer, isDeclaration, refuseAnswer, type Decided } from "./decide";
import type { Draws } from "../deck";
import { plainDefense } from "../evolve/evolve";
import { sealOf } from "../fair-deck";
import { refuse, type Refusal } from "../refusal";
import { opponent, type Side } from "../sides";
import type { GameState } from "../state";

export interface Sealing {
  /** The first of two sealed declarations, which the host has kept private. */
  readonly held: Envelope | null;
  /** Fresh and unguessable, so that the seal cannot be matched against the few possible declarations. */
  readonly salt: string;
}

export type Submission = (Decided & { readonly held: Envelope | null }) | Refusal;

/** Takes a manager's answer, sealing it if the game's declarations are sealed. The host keeps `held` for next time. */
export function submit(
  state: GameState,
  side: Side,
  answer: Answer,
  { held, salt }: Sealing,
  draws: Draws,
): Submission {
  if (!state.fixture.switches.sealed || !isDeclaration(answer)) {
    const decision = decideAnswer(state, side, answer, draws);
    return decision.ok ? { ok: true, events: decision.events, state: decision.state, held: null } : decision;
  }
  const refusal = refuseAnswer(state, side, answer);
  if (refusal) return refusal;
  const declaration =
    answer.type === "bat"
      ? { type: answer.type, tactic: answer.tactic }
      : { type: answer.type, ...plainDefense(answer) };
  const envelope: Envelope = { declaration, salt };
  const sealed = decide(state, { type: "seal", side, hash: sealOf(envelope) }, draws);
  if (!sealed.ok) return sealed;
  if (state.seals[opponent(side)] === null) return { ...sealed, held: envelope };
  if (held === null) return refuse("illegal", "The other manager's sealed declaration is missing.");
  const [defense, offense] = (answer.type === "defend" ? [envelope, held] : [held, envelope]) as [
    Envelope<DefendAnswer>,
    Envelope<BatAnswer>,
  ];
  const revealed = decide(sealed.state, { type: "reveal", defense, offense }, draws);
  return revealed.ok ? { ...revealed, events: [...sealed.events, ...revealed.events], held: null } : revealed;
}
