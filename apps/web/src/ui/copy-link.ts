import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "./part";
import { atAddress, sharedAddress, type SharedAddress } from "../session/shared-address";

/** A link to hand to someone, with a button that copies it. */
@customElement("hc-copy-link")
export class CopyLink extends Part {
  @property() label = "Link";
  @property() url = "";
  @state() private outcome = "";
  @state() private address: SharedAddress | null = null;

  protected override async firstUpdated(): Promise<void> {
    this.address = await sharedAddress();
  }

  private get link(): string {
    return atAddress(this.url, this.address);
  }

  private select(): void {
    this.querySelector("input")?.select();
  }

  private async copy(): Promise<void> {
    this.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(this.link);
    } catch {
      // A plain-HTTP address has no clipboard API. The older command copies the selection.
      copied = document.execCommand("copy");
    }
    this.outcome = copied ? "Copied." : "It is selected: copy it with your keyboard or a long press.";
  }

  override render(): TemplateResult {
    const onlyFor = this.url.startsWith(location.origin) && this.address?.onlyFor;
    return html`<label class="field">${this.label}<input readonly .value=${this.link} @focus=${this.select} /></label>
      <button type="button" class="primary" @click=${this.copy}>Copy<span class="spoken">${this.label}</span></button>
      <p role="status" class="small">${this.outcome}</p>
      <p class="small muted" ?hidden=${!onlyFor}>
        ${onlyFor === "network" ? "This address works for anyone on your network." : "This address works only on this computer."}
      </p>`;
  }
}
