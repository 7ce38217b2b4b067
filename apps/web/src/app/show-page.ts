import { html, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { withRetries } from "../session/retry";
import { fetchText } from "../session/server";
import { deadEnd, rainDelay } from "../ui/dead-end";
import { PAGES, routeAt, type Route } from "./pages";

let visits = 0;

/** Only a reload fetches a failed script again, but one that fails would leave the browser's own error page. */
async function reloadWhenServed(visit: number): Promise<void> {
  for await (const reply of withRetries(() => fetchText("/healthz"))) {
    if (visit !== visits) return;
    if (reply.ok) location.reload();
  }
}

async function pageAt(route: Route | null, visit: number): Promise<TemplateResult> {
  if (!route) return deadEnd("Foul ball", "There is no page at this address.");
  try {
    return await PAGES[route.name].open(route.id);
  } catch {
    if (!(await fetchText("/healthz")).ok) {
      void reloadWhenServed(visit);
      return rainDelay();
    }
    // The server is up, so reloading unasked could go on for ever.
    const again = html`<button class="primary" @click=${() => reloadWhenServed(visit)}>Try again</button>`;
    return deadEnd("Rain delay", "This page did not load. The site may have been updated since you opened it.", again);
  }
}

/** Puts a fresh page for the present address in `main`. False if a later address overtook it. */
export async function showPage(main: HTMLElement): Promise<boolean> {
  const visit = ++visits;
  const route = routeAt(location.pathname);
  const page = await pageAt(route, visit);
  if (visit !== visits) return false;
  render(keyed(route && PAGES[route.name].lasting ? route.id : visit, page), main);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead :is(nav a, .me)")) {
    link.ariaCurrent = route && link.pathname === PAGES[route.name].section ? "page" : null;
  }
  return true;
}
