import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { submitted, textField } from "../../../ui/fields";

const STATUS = {
  off: "Post results, picks and trades to a channel. In its settings, choose Integrations, make a webhook and copy its address. Nobody is shown it here.",
  on: "Results, picks and trades are being posted to your channel.",
  refused:
    "Discord no longer takes this league's webhook, so the posts have stopped. Make a new one and paste it here.",
};

@customElement("hc-discord")
export class Discord extends LeaguePart {
  @state() private typed = "";
  private readonly status = this.follow(() => this.league.api.discord());

  private async connect(url: string | null): Promise<void> {
    const reply = await this.league.api.discord(url);
    this.report(reply, "discord", url === null ? "" : "A first post is on its way.");
    if (!reply.ok) return;
    this.typed = "";
    await this.status.refresh();
  }

  protected content(): TemplateResult | typeof nothing {
    const status = this.status.body?.discord;
    if (!status) return nothing;
    const form = html`<form class="inline-form" @submit=${submitted(() => this.connect(this.typed))}>
      ${textField("Webhook address", { length: 2000 }, this.typed, (typed) => (this.typed = typed))}
      <button>Connect</button>
    </form>`;
    return html`<section class="panel stack" aria-label="Discord">
      <h2>Discord</h2>
      <p class="small ${status === "refused" ? "bad" : "muted"}">${STATUS[status]}</p>
      ${status === "on" ? html`<div><button @click=${() => this.connect(null)}>Stop posting</button></div>` : form}
      ${this.outcomeAt("discord")}
    </section>`;
  }
}
