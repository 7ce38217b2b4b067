import { html, type TemplateResult } from "lit";
import "../pages/clubs/club-page";
import { clubsPage } from "../pages/clubs/clubs-page";
import "../pages/clubs/print-page";
import "../pages/clubs/upload-page";
import "../pages/lobby/lobby-page";
import "../pages/rulebook/rulebook-page";
import { newSeriesPage } from "../pages/series/new-series-page";
import "../pages/series/series-page";
import type { SeatKind } from "../session/links";
import "../pages/invitation/seat-gate";

export interface Page {
  /** Its one group, if it has one, is the id. */
  readonly path: RegExp;
  /** Fetches the script of a page that is too large to come with the first. */
  readonly load?: () => Promise<unknown>;
  readonly render: (id: string) => TemplateResult;
}

function gated(kind: SeatKind, id: string, page: TemplateResult): TemplateResult {
  return html`<hc-seat-gate .kind=${kind} .at=${id} .page=${page}></hc-seat-gate>`;
}

export const PAGES: readonly Page[] = [
  { path: /^\/$/, render: () => html`<hc-lobby-page></hc-lobby-page>` },
  {
    path: /^\/g\/([^/]+)$/,
    load: () => import("../pages/table/game-page"),
    render: (id) => gated("game", id, html`<hc-game-page .gameId=${id}></hc-game-page>`),
  },
  {
    path: /^\/s\/([^/]+)$/,
    render: (id) => gated("series", id, html`<hc-series-page .seriesId=${id}></hc-series-page>`),
  },
  { path: /^\/series$/, render: newSeriesPage },
  { path: /^\/clubs$/, render: clubsPage },
  { path: /^\/clubs\/([^/]+)$/, render: (id) => html`<hc-club-page .clubId=${id}></hc-club-page>` },
  { path: /^\/clubs\/([^/]+)\/print$/, render: (id) => html`<hc-print-page .clubId=${id}></hc-print-page>` },
  { path: /^\/upload$/, render: () => html`<hc-upload-page></hc-upload-page>` },
  { path: /^\/rules$/, render: () => html`<hc-rulebook-page></hc-rulebook-page>` },
  {
    path: /^\/log$/,
    load: () => import("../pages/table/log-page"),
    render: () => html`<hc-log-page></hc-log-page>`,
  },
];
