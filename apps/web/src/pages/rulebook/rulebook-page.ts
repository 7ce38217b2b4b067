import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { withRetries } from "../../session/retry";
import { setTitle } from "../../session/router";
import { fetchText } from "../../session/server";
import { rainDelay } from "../../ui/dead-end";
import { Part } from "../../ui/part";

/** Shows the rulebook that the build typeset. */
@customElement("hc-rulebook-page")
export class RulebookPage extends Part {
  @state() private failed = false;

  protected override async firstUpdated(): Promise<void> {
    for await (const reply of withRetries(() => fetchText("/rulebook.html"))) {
      this.failed = !reply.ok;
      await this.updateComplete;
      if (!this.isConnected) return;
      if (reply.ok) this.show(reply.text);
    }
  }

  private show(text: string): void {
    setTitle("Rulebook");
    const page = this.querySelector(".page") as HTMLElement;
    // The product's own text: nothing that a user wrote is in it.
    page.innerHTML = text;
    // On a phone the contents come before the text, so they start folded.
    page.querySelector("details")?.toggleAttribute("open", matchMedia("(width >= 52rem)").matches);
    if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  override render(): TemplateResult {
    return this.failed ? rainDelay() : html`<div class="page rulebook"></div>`;
  }
}
