import type { Problem, Reply } from "@hotcorner/protocol";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { withRetries } from "../../../session/retry";

/** A simulation changes a league many times a second, and a reader needs only the last. */
const REST_MS = 600;

/** A reply that is asked for again whenever its key changes. With a null key, nothing is asked. */
export class Fetched<Body> implements ReactiveController {
  /** The latest that came. It stays while the next is on its way. */
  body: Body | null = null;
  problem: Problem | null = null;
  private key: unknown = null;
  private resting = false;
  private connected = false;
  private requests = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly keyNow: () => unknown,
    private readonly ask: () => Promise<Reply<Body>>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connected = true;
  }

  hostDisconnected(): void {
    this.connected = false;
  }

  hostUpdate(): void {
    const key = this.keyNow();
    if (key === null || key === this.key || this.resting || !this.connected) return;
    this.key = key;
    this.resting = true;
    const wake = (): void => {
      this.resting = false;
      this.hostUpdate();
    };
    void this.refresh().then(() => setTimeout(wake, REST_MS));
  }

  async refresh(): Promise<void> {
    const request = ++this.requests;
    for await (const reply of withRetries(this.ask)) {
      if (request !== this.requests || !this.connected) return;
      if (reply.ok) this.body = reply;
      this.problem = reply.ok ? null : reply.error;
      this.host.requestUpdate();
    }
  }
}
