import { Api, type Me, type Reply } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { myApi, myKey, setKey, setKeyAside } from "../../session/manager";
import { isTransient, withRetries } from "../../session/retry";
import { adoptStoredSeats, storedSeats } from "../../session/stored-seats";
import { Part } from "../../ui/part";

interface Managers {
  /** Whose key it is. */
  readonly offered: Me;
  /** This device's, if it has one. */
  readonly own: Me | null;
}

/** Says whose key it is, and asks before this device takes it. Fires `done` either way. */
@customElement("hc-use-key")
export class UseKey extends Part {
  @property() key = "";
  @state() private managers: Reply<Managers> | null = null;
  @state() private error = "";

  protected override async firstUpdated(): Promise<void> {
    for await (const reply of withRetries(() => this.lookUp())) {
      if (!this.isConnected) return;
      this.managers = reply;
    }
    await this.updateComplete;
    this.querySelector("h1")?.focus();
  }

  private async lookUp(): Promise<Reply<Managers>> {
    // Seats that are being adopted may be about to give this device a manager.
    await storedSeats();
    const key = myKey();
    const [offered, own] = await Promise.all([new Api("", this.key).me(), key ? myApi().me() : null]);
    if (!offered.ok) return offered;
    if (key && own?.ok === false) {
      if (own.error.code !== "bad_key") return own;
      setKeyAside(key);
    }
    return { ok: true, offered, own: own?.ok ? own : null };
  }

  /** The device's own key is given up only once its games have the new one. */
  private async accept(): Promise<void> {
    // Asked again, since another tab, or a try whose reply was lost, may have changed who is who.
    const now = await this.lookUp();
    const own = now.ok && now.own && now.own.managerId !== now.offered.managerId ? myKey() : null;
    const reply = own ? await new Api("", this.key).merge(own) : now;
    if (!reply.ok) return void (this.error = reply.error.message);
    setKey(this.key);
    await adoptStoredSeats();
    this.fire("done");
  }

  private answer(title: string, text: string): TemplateResult {
    return html`<h1 tabindex="-1">${title}</h1>
      <p>${text}</p>
      <p><button class="primary" @click=${() => this.fire("done")}>Back to the office</button></p>`;
  }

  private question({ offered, own }: Managers): TemplateResult {
    return html`<h1 tabindex="-1">Bring ${offered.name}'s games to this device?</h1>
      ${
        own
          ? html`<p>
              This device already has a manager, <b>${own.name}</b>. The two become one, named <b>${offered.name}</b>,
              with the games, record and devices of both. It cannot be undone.
            </p>`
          : html`<p>This device will then play as <b>${offered.name}</b>.</p>`
      }
      <p class="notice">
        <b>Only if you made this key yourself.</b> If someone sent it to you, he would be able to manage every game that
        you ${own ? "have, or " : ""}start here. An invite to a game never leads to this page.
      </p>
      ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <div class="row">
        <button @click=${() => this.fire("done")}>No, leave things as they are</button>
        <button class="primary" @click=${this.accept}>${own ? "Yes, both are me" : "Yes, that is me"}</button>
      </div>`;
  }

  private body(): TemplateResult {
    const { managers } = this;
    if (!managers) return html`<p role="status">Checking the key…</p>`;
    if (!managers.ok) {
      if (isTransient(managers.error)) return html`<p role="status">${managers.error.message}</p>`;
      const cause = "It has been revoked, or was cut short, or is for another server. Nothing here has changed.";
      return this.answer("That key does not work", managers.error.code === "bad_key" ? cause : managers.error.message);
    }
    const { offered, own } = managers;
    if (offered.managerId !== own?.managerId) return this.question(managers);
    return this.answer("Already here", `This device has ${offered.name}'s games. The key is for another device.`);
  }

  override render(): TemplateResult {
    return html`<div class="panel stack">${this.body()}</div>`;
  }
}
