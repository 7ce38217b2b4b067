import type { KeyListing } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { forgetKey, myApi, myKey } from "../../session/manager";
import { withRetries } from "../../session/retry";
import { confirmation } from "../../ui/confirmation";
import { Part } from "../../ui/part";

function keyName({ label }: KeyListing): string {
  return label ?? "Unnamed device";
}

/** The manager's keys, any of which but the last he can revoke. */
@customElement("hc-key-list")
export class KeyList extends Part {
  @state() private keys: readonly KeyListing[] = [];
  @state() private revoking: KeyListing | null = null;
  @state() private error = "";

  protected override async firstUpdated(): Promise<void> {
    for await (const reply of withRetries(() => myApi().keys())) {
      if (!this.isConnected) return;
      this.error = reply.ok ? "" : reply.error.message;
      if (reply.ok) this.keys = reply.keys;
    }
  }

  private async revoke({ keyId, current }: KeyListing): Promise<void> {
    const key = myKey();
    const reply = await myApi().revokeKey(keyId);
    // Another device may have revoked it already.
    const gone = reply.ok || reply.error.code === "not_found";
    this.error = gone ? "" : reply.error.message;
    if (gone) this.keys = this.keys.filter((each) => each.keyId !== keyId);
    if (gone && current && key) forgetKey(key);
  }

  private dialog(key: KeyListing): TemplateResult {
    return confirmation({
      title: key.current ? "Revoke this device's key?" : `Revoke the key of ${keyName(key)}?`,
      consequence: key.current
        ? "Your games leave this device. Only a device that holds another of your keys can bring them back, so be sure that one does."
        : "Whatever holds it loses your games at once. They stay on your other devices.",
      no: "Keep it",
      yes: "Revoke it",
      confirmed: () => this.revoke(key),
      closed: () => (this.revoking = null),
    });
  }

  private row(key: KeyListing): TemplateResult {
    const made = new Date(key.createdAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return html`<li>
      <span>
        <b>${key.current ? (key.label ?? "This device") : keyName(key)}</b>
        ${key.current && key.label ? html`<span class="badge">This device</span>` : ""}
        <small class="muted">Made ${made}</small>
      </span>
      <button
        class="small"
        aria-haspopup="dialog"
        ?hidden=${this.keys.length === 1}
        @click=${() => (this.revoking = key)}
      >
        Revoke<span class="spoken">${key.current ? "this device" : keyName(key)}</span>
      </button>
    </li>`;
  }

  override render(): TemplateResult {
    return html`<ul aria-label="Keys">
        ${this.keys.map((key) => this.row(key))}
      </ul>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      ${this.revoking && this.dialog(this.revoking)}`;
  }
}
