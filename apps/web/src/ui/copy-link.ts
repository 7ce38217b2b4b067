import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyField } from "./copy-field";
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
    this.outcome = (await copyField(this.querySelector("input") as HTMLInputElement)).words;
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
