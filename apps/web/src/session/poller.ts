import type { ReactiveController, ReactiveControllerHost } from "lit";

const EVERY_MS = 3000;
const EVERY_MS_HIDDEN = 20_000;

/** Refreshes an element while it is on the page: often when its tab is in view, and seldom otherwise. */
export class Poller implements ReactiveController {
  private timer = 0;
  private polling = false;
  private connected = false;

  constructor(
    host: ReactiveControllerHost,
    private readonly refresh: () => Promise<void>,
  ) {
    host.addController(this);
  }

  private readonly poll = async (): Promise<void> => {
    if (this.polling) return;
    clearTimeout(this.timer);
    this.polling = true;
    await this.refresh();
    this.polling = false;
    if (this.connected) this.timer = window.setTimeout(this.poll, document.hidden ? EVERY_MS_HIDDEN : EVERY_MS);
  };

  hostConnected(): void {
    this.connected = true;
    document.addEventListener("visibilitychange", this.poll);
    void this.poll();
  }

  hostDisconnected(): void {
    this.connected = false;
    document.removeEventListener("visibilitychange", this.poll);
    clearTimeout(this.timer);
  }
}
