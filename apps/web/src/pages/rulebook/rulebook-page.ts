import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { rainDelay } from "../../ui/dead-end";
import { Poller } from "../../session/poller";
import { setTitle } from "../../session/router";

/** Shows the rulebook that the build typeset. */
@customElement("hc-rulebook-page")
export class RulebookPage extends Part {
  @state() private failed = false;

  constructor() {
    super();
    new Poller(this, () => this.fetchText());
  }

  private async fetchText(): Promise<void> {
    if (this.querySelector("article")) return;
    const text = await fetch("/rulebook.html")
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    this.failed = text === null;
    await this.updateComplete;
    if (text === null || !this.isConnected) return;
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
