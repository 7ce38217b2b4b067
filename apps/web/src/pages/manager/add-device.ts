import { NAME_LENGTH } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyLink } from "../../session/links";
import { myApi } from "../../session/manager";
import { sendRetryable } from "../../session/request-ids";
import { atAddress, sharedAddress } from "../../session/shared-address";
import "../../ui/copy-link";
import { modal } from "../../ui/modal";
import { Part } from "../../ui/part";

/** Makes a key for another device, and shows it once, as a code, a link and text. Fires `added`. */
@customElement("hc-add-device")
export class AddDevice extends Part {
  @state() private key = "";
  @state() private code: TemplateResult | null = null;
  @state() private error = "";
  private busy = false;

  private async add(submit: Event): Promise<void> {
    submit.preventDefault();
    if (this.busy) return;
    this.busy = true;
    const form = submit.target as HTMLFormElement;
    const request = { label: (new FormData(form).get("label") as string).trim() || undefined };
    const reply = await sendRetryable(request, ({ requestId }) => myApi().addKey({ ...request, requestId }));
    this.busy = false;
    this.error = reply.ok ? "" : reply.error.message;
    if (!reply.ok) return;
    form.reset();
    this.fire("added");
    const [drawing, address] = await Promise.all([import("./qr-code").catch(() => null), sharedAddress()]);
    this.code = drawing?.qrCode(atAddress(keyLink(reply.key), address), "QR code of the link") ?? null;
    this.key = reply.key;
  }

  private newKey(): TemplateResult {
    return html`<div class="stack">
      <p>
        On the other device, ${this.code ? "scan the code, " : ""}open the link or paste the key.
        <b>Keep them to yourself:</b>
        whoever has one can manage all your games. They are shown only now.
      </p>
      ${this.code}
      <hc-copy-link label="Link" .url=${keyLink(this.key)}></hc-copy-link>
      <hc-copy-link label="Key" .url=${this.key}></hc-copy-link>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<form class="field-and-button" @submit=${this.add}>
        <label class="field">
          New device's name
          <input name="label" maxlength=${NAME_LENGTH} autocomplete="off" placeholder="Such as Phone" />
        </label>
        <button class="primary" aria-haspopup="dialog">Add a device</button>
      </form>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      ${this.key && modal("Add a device", this.newKey(), () => (this.key = ""))}`;
  }
}
