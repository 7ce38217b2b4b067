import type { GameClient, GameView, Reply } from "@hotcorner/protocol";
import type { TemplateResult } from "lit";
import { confirmation, type Confirmation } from "../../ui/confirmation";
import type { Connection } from "./connection";
import { seriesOf } from "./game/moment";

/** What a manager is asked about before it is done, because it cannot be undone. */
export type ConfirmedAction = "resign" | "claim" | "callOff" | "handOver";

interface Question extends Omit<Confirmation, "confirmed" | "closed"> {
  /** For the list of what is still to be sent. */
  readonly what: string;
  readonly send: (client: GameClient) => Promise<Reply>;
}

function questionFor(action: ConfirmedAction, { events }: GameView): Question {
  switch (action) {
    case "resign":
      return {
        title: "Give up the game?",
        consequence: "It ends now as a loss, and cannot be taken up again.",
        yes: "Give it up",
        no: "Play on",
        what: "your resignation",
        send: (client) => client.resign(),
      };
    case "claim":
      return {
        title: "Claim the game?",
        consequence: "It ends now as your win, and your opponent cannot take it up again when he returns.",
        yes: "Claim the win",
        no: "Keep waiting",
        what: "your claim",
        send: (client) => client.claim(),
      };
    case "callOff": {
      const whole = seriesOf(events) ? "series" : "game";
      return {
        title: `Call the ${whole} off?`,
        consequence: `The ${whole} ends now with no result. It counts as neither a win nor a loss.`,
        yes: "Call it off",
        no: `Keep the ${whole}`,
        what: "calling it off",
        send: (client) => client.callOff(),
      };
    }
    case "handOver":
      return {
        title: "Hand your seat to the computer?",
        consequence: "It makes all of your decisions, at once, until you take the seat back. What it plays stands.",
        yes: "Hand it over",
        no: "Keep my seat",
        what: "handing over your seat",
        send: (client) => client.handOver(true),
      };
  }
}

/** The dialog sends only the action that it names, whatever happens at the table while it is open. */
export function confirmAction(action: ConfirmedAction, connection: Connection, closed: () => void): TemplateResult {
  const { what, send, ...words } = questionFor(action, connection.view);
  return confirmation({ ...words, closed, confirmed: () => connection.send({ what }, send(connection.client)) });
}
