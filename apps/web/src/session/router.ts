const MOVED = "hc-moved";

let title = document.title;
let turns = 0;

function showTitle(): void {
  document.title = turns ? `(${turns}) ${title}` : title;
}

export function setTitle(text: string): void {
  title = `${text} · Hot Corner`;
  showTitle();
}

/** Heads every title with the number of games that wait for him, for a tab that is out of sight. */
export function countInTitle(count: number): void {
  turns = count;
  showTitle();
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new Event(MOVED));
}

/** The page path that a click asks for, or null if the click is the browser's own business. */
function clickedPath(click: MouseEvent): string | null {
  const link = click.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link?.href || link.origin !== location.origin || link.target || link.hasAttribute("download")) return null;
  if (click.defaultPrevented || click.button || click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) {
    return null;
  }
  const withinPage = link.hash !== "" && link.pathname === location.pathname && link.search === location.search;
  return withinPage || link.pathname.startsWith("/api/") ? null : link.pathname + link.search + link.hash;
}

/** Calls back whenever the address changes, by a link, by `navigate` or by the browser's own buttons. */
export function watchAddress(moved: (byHistory: boolean) => void): void {
  addEventListener(MOVED, () => moved(false));
  addEventListener("popstate", () => moved(true));
  addEventListener("click", (click) => {
    const path = clickedPath(click);
    if (path === null) return;
    click.preventDefault();
    navigate(path);
  });
}
