import { html, type ReactiveControllerHost } from "lit";

/** A part of a page whose script is fetched when it is first drawn, to keep the page within its budget. */
export class OnDemand<Module extends object> {
  /** Undefined until the fetch ends, and null if it failed. */
  module: Module | null | undefined;
  private asked = false;

  /** `name` is such as "review". */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly name: string,
    private readonly load: () => Promise<Module>,
  ) {}

  render(draw: (module: Module) => unknown): unknown {
    if (this.module) return draw(this.module);
    if (this.module === null)
      return html`<p class="bad" role="alert">
        The ${this.name} did not load. Check the connection, then reload the page.
      </p>`;
    if (!this.asked) void this.fetch();
    return html`<p role="status">Opening the ${this.name}…</p>`;
  }

  private async fetch(): Promise<void> {
    this.asked = true;
    this.module = await this.load().catch(() => null);
    this.host.requestUpdate();
  }
}
