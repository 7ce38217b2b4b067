import type { LeagueChatLine, LeagueReply, MyPlace } from "@hotcorner/protocol";
import { LeagueApi } from "@hotcorner/protocol/league-api";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Feed } from "../../session/feeds";
import { myApi, myKey } from "../../session/manager";
import { MeController } from "../../session/me";
import { setTitle } from "../../session/router";
import { turnedAway } from "../../ui/dead-end";
import { Part } from "../../ui/part";
import { addressOf, type Address } from "./data/address";
import { Fetched } from "./data/fetched";
import { LeagueState, OBSERVER, type HeardLeague } from "./data/league-state";
import "./forming/league-invitation";
import { leagueHead } from "./league-head";
import { sectionAt } from "./sections";

/** A league's site. It stays on the page, following one feed, while the visitor moves among its sections. */
@customElement("hc-league-page")
export class LeaguePage extends Part {
  @property() leagueId = "";
  @property() path = "";
  @property() fragment = "";
  @state() private chat: readonly LeagueChatLine[] = [];
  @state() private actingFor: string | null = null;
  private centredTab: Element | null = null;

  private readonly feed = new Feed<HeardLeague>(this, (feeds, listener) =>
    feeds.league<LeagueReply>(
      this.leagueId,
      (reply) =>
        listener(
          reply.ok ? { ...reply, clockEndsAt: reply.clockMs === null ? null : Date.now() + reply.clockMs } : reply,
        ),
      ({ lines }) => (this.chat = lines),
    ),
  );
  private readonly place = new Fetched<MyPlace>(
    this,
    () => this.seating,
    async () => {
      const reply = myKey() ? await this.api.mine() : null;
      return reply && (reply.ok || reply.error.code !== "bad_key") ? reply : { ok: true, ...OBSERVER };
    },
  );
  private readonly past = new Fetched(
    this,
    () => this.pastSeason,
    () => this.api.view({ season: this.pastSeason ?? undefined }),
  );
  private readonly me = new MeController(this);

  private get api(): LeagueApi {
    return new LeagueApi(myApi(), this.leagueId);
  }

  /** Changes whenever what he holds may have changed. */
  private get seating(): string | null {
    const view = this.feed.body;
    const held = this.me.feed?.leagues.find(({ leagueId }) => leagueId === this.leagueId);
    const seats = view?.teams.map(({ manager, invited }) => [manager, invited]);
    const mine = [myKey(), held?.commissioner, held?.teams.map(({ teamId }) => teamId)];
    // A player who leaves is dropped from the instructions too.
    const rosters = view?.status === "season" && view.teams.map(({ roster }) => roster.map(({ cardId }) => cardId));
    return view && JSON.stringify([mine, view.commissioner, view.status, seats, rosters]);
  }

  private get address(): Address {
    return addressOf(this.path);
  }

  private get pastSeason(): number | null {
    const [{ season }, present] = [this.address, this.feed.body?.season];
    return present === undefined || season === present ? null : season;
  }

  /** Null until all that it takes has come. */
  private get league(): LeagueState | null {
    const { chat, actingFor, pastSeason } = this;
    const [present, earlier, place] = [this.feed.body, this.past.body, this.place.body];
    if (!present || !place) return null;
    const parts = { chat, actingFor, latestSeason: present.season, refreshPlace: () => this.place.refresh() };
    if (pastSeason === null) return new LeagueState({ ...parts, view: present, place, past: false });
    if (earlier?.season !== pastSeason) return null;
    return new LeagueState({ ...parts, view: { ...earlier, clockEndsAt: null }, place: OBSERVER, past: true });
  }

  /** A phone has room for only some of the tabs. */
  protected override updated(): void {
    const tabs = this.querySelector(".league-tabs");
    const tab = tabs?.querySelector<HTMLElement>("[aria-current]");
    if (!tabs || !tab || tab === this.centredTab) return;
    tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.clientWidth) / 2;
    this.centredTab = tab;
  }

  override render(): TemplateResult {
    const { league, address } = this;
    const problem = this.feed.problem ?? this.place.problem ?? (this.pastSeason === null ? null : this.past.problem);
    if (!league) return problem ? turnedAway(this.feed.body ? "season" : "league", problem) : html``;
    const invite = new URLSearchParams(this.fragment.slice(1)).get("invite");
    const { title, body } = invite
      ? {
          title: "Invitation",
          body: html`<hc-league-invitation .league=${league} .invite=${invite}></hc-league-invitation>`,
        }
      : sectionAt(league, address);
    setTitle(
      [league.holds(league.view.onTheClock) ? "Your pick" : title, league.view.name].filter(Boolean).join(" · "),
    );
    return html`${leagueHead(league, invite ? null : address, (teamId) => (this.actingFor = teamId))}
      <div class="page">
        ${problem ? html`<p class="notice bad" role="status">${problem.message}</p>` : nothing}
        ${keyed(`${this.path} ${invite ?? `${league.view.season} ${league.mine?.teamId}`}`, body)}
      </div>`;
  }
}
