import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { asManager, myKey, refusedKeys } from "../../session/manager";
import { MeController } from "../../session/me";
import { setTitle } from "../../session/router";
import "../../ui/games/my-games";
import "../../ui/name-field";
import { Part } from "../../ui/part";
import "./add-device";
import "./key-list";
import "./push-switch";
import "./use-key";

/** The key in a link, or else the text itself, which may be a key. */
function keyIn(text: string): string {
  return new URLSearchParams(text.split("#")[1]).get("key")?.trim() ?? text.trim();
}

/** The manager's name, devices and games. A link that brings his games to another device opens here. */
@customElement("hc-manager-page")
export class ManagerPage extends Part {
  private readonly me = new MeController(this);
  /** A key from a link or the form, which he has yet to accept. */
  @state() private offeredKey = location.hash.startsWith("#key=") ? keyIn(location.hash) : null;
  @state() private saved: { readonly ok: boolean; readonly text: string } | null = null;
  @state() private keysAdded = 0;

  protected override firstUpdated(): void {
    // So that the key stays out of the address bar, a bookmark and the Back button.
    if (this.offeredKey !== null) history.replaceState(null, "", location.pathname);
    if (location.hash === "#devices") requestAnimationFrame(() => this.querySelector("#devices")?.scrollIntoView());
  }

  private async saveName(submit: Event): Promise<void> {
    submit.preventDefault();
    const reply = await asManager(() => Promise.resolve({ ok: true }));
    this.saved = { ok: reply.ok, text: reply.ok ? "Saved." : reply.error.message };
  }

  private offerKey(submit: Event): void {
    submit.preventDefault();
    this.offeredKey = keyIn(new FormData(submit.target as HTMLFormElement).get("key") as string);
    scrollTo(0, 0);
  }

  private closeOffer(): void {
    this.offeredKey = null;
    this.closest("main")?.focus();
  }

  private nameForm(): TemplateResult {
    const { saved } = this;
    return html`<form class="panel stack" @submit=${this.saveName} @input=${() => (this.saved = null)}>
      <h2>Name</h2>
      <div class="field-and-button"><hc-name-field required></hc-name-field><button>Save</button></div>
      <p role="status" class="small ${saved?.ok === false ? "bad" : "muted"}">
        ${saved?.text ?? "New games use it. A game that you have sat down to keeps the name in its scorebook."}
      </p>
    </form>`;
  }

  private keyForm(): TemplateResult {
    return html`<form class="panel stack" @submit=${this.offerKey}>
      <h2>Have games on another device?</h2>
      <p class="small muted">
        Open this page there and press Add a device. Then scan its code, open its link, or paste its key here.
      </p>
      <div class="field-and-button">
        <label class="field">
          Key or link
          <input name="key" required autocomplete="off" autocapitalize="off" spellcheck="false" />
        </label>
        <button>Use it</button>
      </div>
    </form>`;
  }

  private devices(): TemplateResult {
    return html`<section class="panel stack" aria-label="Devices">
      <h2>Devices</h2>
      <p class="small muted">
        There is no password: each device holds a key to all your games. A second key is also your way back in if this
        browser's data is cleared.
      </p>
      <hc-add-device @added=${() => this.keysAdded++}></hc-add-device>
      ${keyed(`${this.keysAdded} ${this.me.feed?.managerId}`, html`<hc-key-list></hc-key-list>`)}
    </section>`;
  }

  override render(): TemplateResult {
    const key = myKey();
    setTitle("Manager's office");
    if (this.offeredKey !== null) {
      return html`<div class="page narrow">
        <hc-use-key .key=${this.offeredKey} @done=${this.closeOffer}></hc-use-key>
      </div>`;
    }
    return html`<div class="page stack">
      <div class="page-head">
        <div>
          <p class="eyebrow">Manager's office</p>
          <h1>${this.me.feed?.name ?? (key ? "…" : "No games here yet")}</h1>
        </div>
      </div>
      <p class="notice" ?hidden=${key !== null || refusedKeys().length === 0}>
        This device's key was revoked, or this server does not know it. A new key from another of your devices brings
        your games back.
      </p>
      ${keyed(key, html`<hc-my-games></hc-my-games>`)}
      <div class="columns" id="devices">
        ${key ? keyed(key, html`<div class="stack">${this.devices()}<hc-push-switch></hc-push-switch></div>`) : ""}
        <div class="stack">${this.keyForm()}${this.nameForm()}</div>
      </div>
    </div>`;
  }
}
