import { fold } from "@hotcorner/rules";
import { tellSituation } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { api } from "../../session/server";
import { Part } from "../../ui/part";

/** Where a what-if begins, which only its log can say. */
@customElement("hc-what-if-situation")
export class WhatIfSituation extends Part {
  @property() gameId = "";
  @state() private words = "";

  protected override async firstUpdated(): Promise<void> {
    const reply = await api.events(this.gameId);
    this.words = reply.ok ? tellSituation(fold(reply.events.slice(0, 1))) : reply.error.message;
  }

  override render(): TemplateResult {
    return html`<p class="notice" role="status"><b>What if?</b> ${this.words}</p>`;
  }
}
