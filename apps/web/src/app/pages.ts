import { PAGE_PATHS, type PageName } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import type { SeatKind } from "../session/links";

interface Page {
  /** Fetches the page's script, so that a visitor downloads only what he looks at, and gives the page. */
  readonly open: (id: string) => Promise<TemplateResult>;
  /** The path of the masthead's link that it comes under. */
  readonly section?: string;
  /** It is kept, and not made afresh, while the address has the same id. */
  readonly lasting?: true;
}

async function gated(
  kind: SeatKind,
  id: string,
  script: Promise<unknown>,
  page: TemplateResult,
): Promise<TemplateResult> {
  await Promise.all([script, import("../pages/invitation/seat-gate")]);
  return html`<hc-seat-gate .kind=${kind} .at=${id} .page=${page}></hc-seat-gate>`;
}

export const PAGES: Readonly<Record<PageName, Page>> = {
  lobby: {
    open: () => import("../pages/lobby/lobby-page").then(() => html`<hc-lobby-page></hc-lobby-page>`),
    section: "/",
  },
  game: {
    open: (id) =>
      gated("game", id, import("../pages/table/game-page"), html`<hc-game-page .gameId=${id}></hc-game-page>`),
  },
  series: {
    open: (id) =>
      gated(
        "series",
        id,
        import("../pages/series/series-page"),
        html`<hc-series-page .seriesId=${id}></hc-series-page>`,
      ),
    section: "/series",
  },
  newSeries: {
    open: () => import("../pages/series/new-series-page").then(({ newSeriesPage }) => newSeriesPage()),
    section: "/series",
  },
  leagues: {
    open: () => import("../pages/league/new/leagues-page").then(() => html`<hc-leagues-page></hc-leagues-page>`),
    section: "/leagues",
  },
  league: {
    open: (id) =>
      import("../pages/league/league-page").then(
        () =>
          html`<hc-league-page .leagueId=${id} .path=${location.pathname} .fragment=${location.hash}></hc-league-page>`,
      ),
    section: "/leagues",
    lasting: true,
  },
  me: {
    open: () => import("../pages/manager/manager-page").then(() => html`<hc-manager-page></hc-manager-page>`),
    section: "/me",
  },
  clubs: {
    open: () => import("../pages/clubs/clubs-page").then(({ clubsPage }) => clubsPage()),
    section: "/clubs",
  },
  club: {
    open: (id) => import("../pages/clubs/club-page").then(() => html`<hc-club-page .clubId=${id}></hc-club-page>`),
    section: "/clubs",
  },
  print: {
    open: (id) => import("../pages/clubs/print-page").then(() => html`<hc-print-page .clubId=${id}></hc-print-page>`),
    section: "/clubs",
  },
  upload: {
    open: () => import("../pages/clubs/upload-page").then(() => html`<hc-upload-page></hc-upload-page>`),
    section: "/clubs",
  },
  history: {
    open: (year) =>
      import("../pages/history/history-page").then(() => html`<hc-history-page .year=${year}></hc-history-page>`),
    section: "/history",
  },
  realGame: {
    open: (id) =>
      import("../pages/history/real-game-page").then(() => html`<hc-real-game-page .gameId=${id}></hc-real-game-page>`),
    section: "/history",
  },
  rules: {
    open: () => import("../pages/rulebook/rulebook-page").then(() => html`<hc-rulebook-page></hc-rulebook-page>`),
    section: "/rules",
  },
  log: {
    open: () => import("../pages/table/log-page").then(() => html`<hc-log-page></hc-log-page>`),
  },
};

export interface Route {
  readonly name: PageName;
  /** Of the game, series, league or club; otherwise empty. */
  readonly id: string;
}

export function routeAt(path: string): Route | null {
  const name = (Object.keys(PAGE_PATHS) as PageName[]).find((name) => PAGE_PATHS[name].test(path));
  return name ? { name, id: PAGE_PATHS[name].exec(path)?.[1] ?? "" } : null;
}
