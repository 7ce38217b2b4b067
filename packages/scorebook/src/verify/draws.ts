import { committedDraws, drawsOf, facesOf, shown, type Draws, type GameEvent, type Side } from "@hotcorner/rules";
import { altered, type Fault } from "./fault";

/** The stream that the secret, the game's id and the two managers' nonces fix. */
export function streamOf(log: readonly GameEvent[], secret: string): Draws {
  const nonces: Record<Side, string> = { visitor: "", home: "" };
  let gameId = "";
  for (const event of log) {
    if (event.type === "GameCreated") gameId = event.gameId;
    if (event.type === "ManagerSeated") nonces[event.side] = event.nonce;
  }
  return committedDraws(secret, gameId, nonces);
}

/** The draws as the log gives them, for a game whose secret is still kept. */
export function loggedDraws(log: readonly GameEvent[]): Draws {
  const draws = log.flatMap(drawsOf);
  return (n, purpose) => {
    for (let face = 0; face < facesOf(purpose); face++) if (shown(purpose, face) === draws[n]?.value) return face;
    return 0;
  };
}

/** It reads no chart, so it serves for a game played under any version of the rules. */
export function drawFault(log: readonly GameEvent[], stream: Draws): Fault | null {
  let n = 0;
  for (const [index, event] of log.entries()) {
    for (const { for: purpose, value } of drawsOf(event)) {
      const dealt = shown(purpose, stream(n++, purpose));
      if (dealt !== value) return altered(event, index + 1, `draw ${n} shows ${value}, but the deck dealt ${dealt}`);
    }
  }
  return null;
}
