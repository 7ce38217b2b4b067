import type { PushSubscriptionRequest } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { myApi } from "../../session/manager";
import { Part } from "../../ui/part";

const BLOCKED = "This browser has not allowed notifications from this site. Allow them in its settings, and try again.";

function whyUnavailable(): string | null {
  if (!isSecureContext) return "Browsers allow them only where the site is on HTTPS.";
  if ("serviceWorker" in navigator && "PushManager" in window) return null;
  return "This browser cannot take them. On an iPhone or iPad, add the site to the Home Screen, and open it from there.";
}

async function currentSubscription(): Promise<PushSubscription | null> {
  return (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;
}

/** Turns this device's push notices on and off. */
@customElement("hc-push-switch")
export class PushSwitch extends Part {
  /** Null until the server has said. */
  @state() private publicKey: string | null = null;
  @state() private on = false;
  @state() private busy = false;
  @state() private error = "";

  protected override async firstUpdated(): Promise<void> {
    if (whyUnavailable()) return;
    const reply = await myApi().pushStatus((await currentSubscription().catch(() => null))?.endpoint);
    if (reply.ok) [this.publicKey, this.on] = [reply.publicKey, reply.subscribed];
    else this.error = reply.error.message;
  }

  /** Each resolves to what went wrong, if anything. */
  private async turnOn(): Promise<string> {
    // Safari asks only if this is the first thing that the tap does.
    if ((await Notification.requestPermission()) !== "granted") return BLOCKED;
    await navigator.serviceWorker.register("/push.worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    // An old one may be for another server's key, or have been given up by its service.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: this.publicKey });
    const reply = await myApi().subscribe(subscription.toJSON() as unknown as PushSubscriptionRequest);
    return reply.ok ? "" : reply.error.message;
  }

  private async turnOff(): Promise<string> {
    const subscription = await currentSubscription();
    const reply = subscription && (await myApi().unsubscribe(subscription.endpoint));
    if (reply?.ok === false) return reply.error.message;
    await subscription?.unsubscribe();
    return "";
  }

  private async toggle(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = await (this.on ? this.turnOff() : this.turnOn()).catch(
      () => "This browser could not reach its push service. A private window has none.",
    );
    if (!this.error) this.on = !this.on;
    this.busy = false;
  }

  override render(): TemplateResult {
    const unavailable = whyUnavailable();
    const button = html`<div>
      <button ?disabled=${!this.publicKey} @click=${this.toggle}>Turn notices ${this.on ? "off" : "on"}</button>
    </div>`;
    return html`<section class="panel stack" aria-label="Push notices">
      <h2>Push notices</h2>
      <p class="small muted">
        With the site closed, this device can tell you of your turn in a slow game, a challenge taken, your pick, a
        trade offered, or a deadline near.
      </p>
      ${unavailable ? nothing : button}
      <p role="status" class="small">${unavailable ?? `They are ${this.on ? "on" : "off"} for this device.`}</p>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
    </section>`;
  }
}
