import type { Reply } from "@hotcorner/protocol";
import type { ReactiveControllerHost } from "lit";
import { withRetries } from "../session/retry";

/** The reply to an element's latest question. It asks again while the server is away, and keeps the last reply meanwhile. */
export class Fetching<Body> {
  reply: Reply<Body> | null = null;
  private asked = 0;

  constructor(private readonly host: ReactiveControllerHost & Element) {}

  async ask(question: () => Promise<Reply<Body>>): Promise<void> {
    const turn = ++this.asked;
    for await (const reply of withRetries(question)) {
      if (turn !== this.asked || !this.host.isConnected) return;
      this.reply = reply;
      this.host.requestUpdate();
    }
  }
}
