import { html, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { deadEnd } from "../ui/dead-end";
import { PAGES } from "./pages";

let visits = 0;

/** Only a reload fetches a failed script again, but one that fails would leave the browser's own error page. */
async function reloadIfServed(): Promise<void> {
  const response = await fetch("/healthz").catch(() => null);
  if (response?.ok) location.reload();
}

async function pageAt(address: string): Promise<TemplateResult> {
  const path = address.replace(/(.)\/$/, "$1");
  const page = PAGES.find((page) => page.path.test(path));
  if (!page) return deadEnd("Foul ball", "There is no page at this address.");
  try {
    await page.load?.();
  } catch {
    const again = html`<button class="primary" @click=${reloadIfServed}>Try again</button>`;
    return deadEnd("Rain delay", "This page did not load. The server may be out of reach.", again);
  }
  return page.render(page.path.exec(path)?.[1] ?? "");
}

/** Puts a fresh page for the present address in `main`. False if a later address overtook it. */
export async function showPage(main: HTMLElement): Promise<boolean> {
  const visit = ++visits;
  const page = await pageAt(location.pathname);
  if (visit !== visits) return false;
  render(keyed(visit, page), main);
  const section = location.pathname
    .replace(/^\/s\//, "/series/")
    .replace(/^\/upload/, "/clubs")
    .split("/")[1];
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead nav a")) {
    link.ariaCurrent = link.pathname === `/${section}` ? "page" : null;
  }
  return true;
}
