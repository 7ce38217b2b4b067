import type { Problem } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { isTransient } from "../session/retry";
import { setTitle } from "../session/router";

/** A page that cannot be shown: what went wrong, and the ways on. */
export function deadEnd(title: string, cause: string, wayOn: unknown = ""): TemplateResult {
  setTitle(title);
  return html`<div class="page dead-end">
    <img src="/icon.svg" alt="" width="72" height="72" />
    <h1>${title}</h1>
    <p>${cause}</p>
    <p class="row">${wayOn}<a class="button ${wayOn ? "" : "primary"}" href="/">Go to the lobby</a></p>
  </div>`;
}

/** For a page that keeps asking by itself. */
export function rainDelay(): TemplateResult {
  return deadEnd(
    "Rain delay",
    "The server cannot be reached just now. Nothing is lost: this page carries on by itself when it is back.",
  );
}

/** Why the game, series or club that the address names cannot be shown. */
export function turnedAway(what: string, problem: Problem): TemplateResult {
  if (isTransient(problem)) return rainDelay();
  const missing = /^(unknown|not_found|malformed)/.test(problem.code);
  return deadEnd(missing ? `No such ${what}` : `This ${what} cannot be opened`, problem.message);
}
