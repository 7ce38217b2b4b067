import { html, type TemplateResult } from "lit";
import type { Address } from "./data/address";
import type { LeagueState } from "./data/league-state";
import "./draft/draft-board";
import "./draft/draft-room";
import "./forming/forming";
import "./instructions/instructions-form";
import { offersForHim } from "./moves/offers";
import "./moves/trades";
import "./office/about";
import "./office/office";
import "./parts/chat";
import "./parts/transactions";
import "./season/bracket";
import { frontPage } from "./season/front-page";
import "./season/schedule";
import "./season/statistics";
import "./teams/player-page";
import "./teams/team-page";

interface Section {
  readonly title: string;
  /** Whether it has a tab, and can be opened. By default it always has. */
  readonly open?: (league: LeagueState) => unknown;
  readonly body: (league: LeagueState, subject: string) => TemplateResult;
}

function draftRoom(league: LeagueState): TemplateResult {
  return html`<hc-draft-room .league=${league}></hc-draft-room>`;
}

function front(league: LeagueState): TemplateResult {
  if (league.hasBegun) return frontPage(league);
  return league.view.status === "drafting" ? draftRoom(league) : html`<hc-forming .league=${league}></hc-forming>`;
}

/** In the order of their tabs. */
const SECTIONS = new Map<string, Section>(
  Object.entries<Section>({
    "": { title: "Home", body: front },
    teams: { title: "Team", body: (league, id) => html`<hc-team-page .league=${league} .teamId=${id}></hc-team-page>` },
    players: {
      title: "Player",
      body: (league, id) => html`<hc-player-page .league=${league} .cardId=${id}></hc-player-page>`,
    },
    instructions: {
      title: "Instructions",
      open: ({ mine, isPlaying, view }) => mine && (isPlaying || (view.status === "forming" && !view.plan.draft)),
      body: (league) => html`<hc-instructions .league=${league} .teamId=${league.mine?.teamId}></hc-instructions>`,
    },
    schedule: {
      title: "Schedule",
      open: ({ hasBegun }) => hasBegun,
      body: (league, id) => html`<hc-schedule .league=${league} .teamId=${id}></hc-schedule>`,
    },
    statistics: {
      title: "Statistics",
      open: ({ hasBegun }) => hasBegun,
      body: (league) => html`<hc-statistics .league=${league}></hc-statistics>`,
    },
    playoffs: {
      title: "Play-offs",
      open: ({ hasBegun, view }) => hasBegun && view.plan.playoffs,
      body: (league) => html`<hc-playoffs .league=${league}></hc-playoffs>`,
    },
    trades: {
      title: "Trades",
      open: ({ view }) => view.status === "season" && view.plan.tradeDeadline > 0,
      body: (league, id) => html`<hc-trades .league=${league} .partner=${id}></hc-trades>`,
    },
    draft: {
      title: "Draft",
      open: ({ view }) => view.plan.draft,
      body: (league) =>
        league.hasBegun ? html`<hc-draft-results .league=${league}></hc-draft-results>` : draftRoom(league),
    },
    transactions: {
      title: "Transactions",
      body: (league) => html`<hc-transactions class="narrow" .league=${league}></hc-transactions>`,
    },
    chat: {
      title: "Chat",
      open: ({ parts }) => !parts.past,
      body: (league) => html`<hc-league-chat class="narrow" .league=${league}></hc-league-chat>`,
    },
    about: { title: "League", body: (league) => html`<hc-league-about .league=${league}></hc-league-about>` },
    office: {
      title: "Commissioner",
      open: ({ place }) => place.commissioner,
      body: (league) => html`<hc-office .league=${league}></hc-office>`,
    },
  }),
);

export interface Tab {
  readonly section: string;
  readonly subject?: string;
  readonly title: string;
  /** How many things there wait for him. */
  readonly waiting?: number;
}

export function tabsOf(league: LeagueState): Tab[] {
  const drafting = league.view.status === "drafting";
  return [...SECTIONS].flatMap(([section, { title, open }]): Tab | Tab[] => {
    if ((open && !open(league)) || section === "players" || (section === "draft" && drafting)) return [];
    if (section === "teams") return league.mine ? { section, subject: league.mine.teamId, title: "My team" } : [];
    if (section === "" && drafting) return { section, title: "Draft room" };
    return { section, title, waiting: section === "trades" ? offersForHim(league).length : 0 };
  });
}

export function sectionAt(league: LeagueState, { section, subject }: Address): { title: string; body: TemplateResult } {
  const found = SECTIONS.get(section);
  const named = league.view.teams.find(({ teamId }) => teamId === subject);
  if (found && (!found.open || found.open(league)) && (section !== "teams" || named)) {
    const title = section === "teams" ? (named?.name ?? "") : section && found.title;
    return { title, body: found.body(league, subject) };
  }
  const why = found?.open
    ? `${found.title}: this page is not open to you at this stage.`
    : "The league has no such page.";
  return { title: "", body: html`<p class="vacant">${why} <a href=${league.path()}>Go to its front page</a>.</p>` };
}
