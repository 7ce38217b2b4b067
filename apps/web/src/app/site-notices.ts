import type { MyFeed } from "@hotcorner/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { MeController, turnsOwed } from "../session/me";
import { countInTitle } from "../session/router";
import "../ui/countdown";
import { TURN_LABELS, turnPath } from "../ui/games/league-words";
import { Part } from "../ui/part";
import { nextLeagueNotices, type LeagueNotice } from "./league-notices";
import { isShownBy, nextNotices, noticePath, opponentName, type Notice } from "./notices";

/** More would hide a phone's page. Countdowns are shown however many there are. */
const SHOWN = 2;

function hasRunOut({ claimableAt }: Notice): boolean {
  return claimableAt !== null && claimableAt <= Date.now();
}

function headline({ reason, about }: Notice): string {
  const name = opponentName(about);
  switch (reason) {
    case "rematchOffered":
      return `${name} offers a rematch.`;
    case "seatTaken":
      if ("gameId" in about && about.rematchOf) return `${name} accepted the rematch.`;
      return `${name} took your ${about.options.opponent === "anyone" ? "challenge" : "invite"}.`;
    case "opponentWaiting":
      return `${name} is waiting for you.`;
    case "callOffOffered":
      return `${name} asks to call off your series.`;
    case "turn":
      return `Your turn against ${name}.`;
    case "claimed":
      return `${name} claimed the game while you were away.`;
    case "resigned":
      return `${name} resigned: you win.`;
    case "calledOff":
      return "gameId" in about && about.rematchOf ? "The rematch is off." : "A game of yours was called off.";
  }
}

/** Tells the manager, on any page, what has happened in the games and leagues that he is not looking at. */
@customElement("hc-site-notices")
export class SiteNotices extends Part {
  /** The id in the address. */
  @property() viewed = "";
  @state() private notices: readonly Notice[] = [];
  @state() private leagueNotices: readonly LeagueNotice[] = [];
  /** Games whose countdown had run out when he dismissed it. One that is never claimed must not nag for ever. */
  private readonly givenUp = new Set<string>();
  private previous: MyFeed | null = null;
  private readonly me = new MeController(this, (feed) => {
    this.notices = feed ? nextNotices(this.notices, this.previous, feed) : [];
    this.leagueNotices = feed ? nextLeagueNotices(this.leagueNotices, this.previous, feed) : [];
    this.previous = feed;
  });

  /** What he has seen on its own page is not news when he leaves it. A countdown ends only when the server says. */
  protected override willUpdate(): void {
    this.notices = this.notices.filter((notice) => notice.claimableAt !== null || !isShownBy(this.viewed, notice));
    this.leagueNotices = this.leagueNotices.filter(({ league }) => league.leagueId !== this.viewed);
  }

  private get elsewhere(): Notice[] {
    return this.notices.filter(
      (notice) => !isShownBy(this.viewed, notice) && !(hasRunOut(notice) && this.givenUp.has(notice.id)),
    );
  }

  protected override updated(): void {
    const turns = turnsOwed(this.me.feed).filter((id) => id !== this.viewed).length;
    countInTitle(turns);
    const link = document.querySelector(".masthead .me") as HTMLElement;
    link.dataset.turns = turns ? String(turns) : "";
    link.setAttribute("aria-label", turns ? `Manager's office: your turn in ${turns}` : "Manager's office");

    // Only the top layer shows above an open dialog.
    this.popover = null;
    if (this.elsewhere.some(({ claimableAt }) => claimableAt !== null) && document.querySelector("dialog[open]")) {
      this.popover = "manual";
      this.showPopover?.();
    }
  }

  private dismiss(notice: Notice): void {
    if (hasRunOut(notice)) this.givenUp.add(notice.id);
    this.notices = this.notices.filter((other) => other !== notice);
    document.getElementById("main")?.focus({ preventScroll: true });
  }

  private countdown(until: number): TemplateResult {
    if (until <= Date.now()) return html`The game can now be claimed from you.`;
    return html`The game can be claimed from you in
      <hc-countdown aria-live="off" .until=${until} @elapsed=${() => this.requestUpdate()}></hc-countdown>.`;
  }

  private notice(notice: Notice): TemplateResult {
    const { claimableAt, about } = notice;
    const counting = claimableAt !== null;
    return html`<div class="site-notice ${counting ? "counting" : ""}">
      <p><b>${headline(notice)}</b> ${counting ? this.countdown(claimableAt) : nothing}</p>
      <a class="button small ${counting ? "primary" : ""}" href=${noticePath(notice)}>
        ${counting ? "Back to the game" : `Go to the ${"gameId" in about ? "game" : "series"}`}
      </a>
      ${counting && !hasRunOut(notice) ? nothing : html`<button class="quiet small" aria-label="Dismiss" @click=${() => this.dismiss(notice)}>✕</button>`}
    </div>`;
  }

  private leagueNotice(notice: LeagueNotice): TemplateResult {
    const { league, turn } = notice;
    const dismiss = (): void => {
      this.leagueNotices = this.leagueNotices.filter((other) => other !== notice);
      document.getElementById("main")?.focus({ preventScroll: true });
    };
    return html`<div class="site-notice">
      <p><b>${TURN_LABELS[turn]}</b> in <bdi>${league.name}</bdi>.</p>
      <a class="button small" href=${turnPath(league, turn)}>Go to the league</a>
      <button class="quiet small" aria-label="Dismiss" @click=${dismiss}>✕</button>
    </div>`;
  }

  override render(): TemplateResult {
    const shown = this.elsewhere.filter(({ claimableAt }, index) => claimableAt !== null || index < SHOWN);
    return html`<section aria-label="Notices" aria-live="polite">
      ${repeat(
        shown,
        ({ id }) => id,
        (notice) => this.notice(notice),
      )}
      ${this.leagueNotices.slice(0, Math.max(0, SHOWN - shown.length)).map((notice) => this.leagueNotice(notice))}
    </section>`;
  }
}
