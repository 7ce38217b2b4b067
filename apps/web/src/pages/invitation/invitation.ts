import { randomId, type GameSummary, type SeriesView } from "@hotcorner/protocol";
import { opponent, SIDES, type Side } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { SeatKind } from "../../session/links";
import { asManager } from "../../session/manager";
import { keepNonce } from "../../session/nonces";
import { setTitle } from "../../session/router";
import { nameToSitBy, seatAt, useInThisTab } from "../../session/seats";
import "../../ui/clubs/club-cards";
import { CUSTOM_BADGE, matchup } from "../../ui/games/matchup";
import { PACE_LABELS, PACE_NOTES, termsInBrief } from "../../ui/games/terms";
import "../../ui/name-field";
import { Part } from "../../ui/part";
import { termsInFull } from "./terms-in-full";
import "./what-if-situation";

/** What a manager sees before sitting down. Fires `settled` once he has the seat or chooses to watch. */
@customElement("hc-invitation")
export class Invitation extends Part {
  @property({ attribute: false }) offer!: GameSummary | SeriesView;
  /** Null for an open challenge. */
  @property({ attribute: false }) invite: string | null = null;
  @state() private error = "";
  @state() private beaten = false;
  @state() private inspected: Side | null = null;
  private busy = false;
  /** The same at each try, so that a lost reply does not cost the seat. */
  private readonly claimId = randomId();
  private readonly deckNonce = randomId();

  private get place(): { kind: SeatKind; id: string } {
    return "gameId" in this.offer
      ? { kind: "game", id: this.offer.gameId }
      : { kind: "series", id: this.offer.seriesId };
  }

  private get emptySeat(): Side {
    return this.offer.managers.home ? "visitor" : "home";
  }

  private async sit(submit: Event): Promise<void> {
    submit.preventDefault();
    if (this.busy) return;
    this.busy = true;
    const { kind, id } = this.place;
    const { claimId, deckNonce: nonce, emptySeat } = this;
    // Kept first, since a request whose reply is lost may still take the seat.
    if (kind === "game") keepNonce(id, nonce);
    const request = { invite: this.invite ?? undefined, name: nameToSitBy(emptySeat), claimId };
    const reply = await asManager((api) =>
      kind === "game" ? api.takeSeat(id, { ...request, nonce }) : api.takeSeriesSeat(id, request),
    );
    this.busy = false;
    if (reply.ok) {
      useInThisTab(id, reply.seat);
      this.fire("settled");
    } else if (reply.error.code === "seat_taken") this.beaten = true;
    else this.error = reply.error.message;
  }

  private taken(calledOff: boolean): TemplateResult {
    const { kind } = this.place;
    const why = this.invite ? "An invite works once, and this one has been used." : "Someone else sat down first.";
    return html`<div class="panel stack">
      <p role="alert">
        ${calledOff ? "It ended before anyone took this seat. Ask for a new invite." : `${why} If the seat is yours, open the manager's office on the device where you took it, and add this one.`}
      </p>
      <button class="primary large" @click=${() => this.fire("settled")}>Watch the ${kind}</button>
    </div>`;
  }

  private seatForm(): TemplateResult {
    const { pace } = this.offer.options;
    const own = seatAt(this.place.id) !== null;
    return html`<form class="panel stack" @submit=${this.sit}>
      <h2>Pull up a chair</h2>
      <p class="notice" ?hidden=${!own}>
        This is your own invite: send it to your opponent. If you take this seat too, you manage both clubs, one in each
        tab.
      </p>
      <p class="small"><b>${PACE_LABELS[pace]}.</b> ${PACE_NOTES[pace]}</p>
      <hc-name-field></hc-name-field> ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <button class="primary large">Take my seat</button>
      <button type="button" @click=${() => this.fire("settled")}>${own ? "Back to my own seat" : "Just watch"}</button>
      <p class="small muted" ?hidden=${own}>
        You need no account: this browser keeps your seat. New to the game? The table explains your first plays.
      </p>
    </form>`;
  }

  override render(): TemplateResult {
    const { offer, emptySeat, inspected } = this;
    const { kind } = this.place;
    const taken = this.beaten || offer.status !== "open";
    const host = offer.managers[opponent(emptySeat)]?.name;
    const whatIf = "origin" in offer && offer.origin !== null;
    const asks = this.invite ? `invites you to a ${whatIf ? "what-if game" : kind}` : "is looking for a game";
    const calledOff = !offer.managers[emptySeat] && !this.beaten;
    const gone = calledOff ? `This ${kind} was called off` : "This seat is taken";
    const title = taken ? gone : `${host} ${asks}`;
    setTitle(title);
    const manager = (side: Side): string =>
      offer.managers[side]?.name ?? (taken ? "" : `You, ${side === "home" ? "at home" : "on the road"}`);
    return html`<div class="page stack">
      <div class="felt marquee">
        <h1>${title}</h1>
        ${matchup(offer.clubs, manager)}
        ${whatIf ? html`<hc-what-if-situation .gameId=${this.place.id}></hc-what-if-situation>` : ""}
        <p class="small muted">${termsInBrief(offer).join(" · ")}</p>
      </div>
      <div class="columns">${taken ? this.taken(calledOff) : this.seatForm()}${termsInFull(offer)}</div>
      <div class="row">
        <h2>Inspect the cards</h2>
        ${SIDES.map(
          (side) =>
            html`<button
              aria-pressed=${side === inspected}
              @click=${() => (this.inspected = side === inspected ? null : side)}
            >
              ${clubTitle(offer.clubs[side])} ${offer.clubs[side].custom ? CUSTOM_BADGE : ""}
            </button>`,
        )}
      </div>
      ${inspected && html`<hc-club-cards .clubId=${offer.clubs[inspected].id} ?platoon=${offer.switches.platoon}></hc-club-cards>`}
    </div>`;
  }
}
