import type { GameSummary, SeriesView } from "@hotcorner/protocol";
import { opponent, SIDES, SWITCH_LABELS, SWITCHES, type Side } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import "../../ui/clubs/club-cards";
import { Part } from "../../ui/part";
import { pagePath, type SeatKind } from "../../session/links";
import { randomId } from "../../session/random-id";
import { setTitle } from "../../session/router";
import { keepSeat, seatAt } from "../../session/seats";
import { api } from "../../session/server";
import { recall, remember } from "../../session/storage";
import { CUSTOM_BADGE, matchup } from "../../ui/games/matchup";
import { nameField, nameToSitBy } from "../../ui/name-field";
import { SWITCH_NOTES } from "../../ui/games/switch-notes";
import { lengthInBrief, optionsInBrief, rulesInBrief } from "../../ui/games/terms";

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
    // Kept until the server has answered, so that a lost reply or a reload does not cost the seat.
    const claim = recall(`claim.${id}`) ?? `${randomId()} ${randomId()}`;
    remember(`claim.${id}`, claim);
    const [claimId, nonce] = claim.split(" ");
    const request = { invite: this.invite ?? undefined, name: nameToSitBy(this.emptySeat), claimId };
    const reply = await (kind === "game" ? api.claimSeat(id, { ...request, nonce }) : api.claimSeriesSeat(id, request));
    this.busy = false;
    if (reply.ok || reply.error.code !== "unavailable") remember(`claim.${id}`, null);
    if (reply.ok) {
      keepSeat({ kind, id, token: reply.token, nonce });
      this.fire("settled");
    } else if (reply.error.code === "seat_taken") this.beaten = true;
    else this.error = reply.error.message;
  }

  private taken(calledOff: boolean): TemplateResult {
    const { kind } = this.place;
    const why = this.invite ? "An invite works once, and this one has been used." : "Someone else sat down first.";
    return html`<div class="panel stack">
      <p role="alert">
        ${calledOff ? "It ended before anyone took this seat. Ask for a new invite." : `${why} If the seat is yours, open the ${kind} on the device where you took it, and move your seat from there.`}
      </p>
      <button class="primary large" @click=${() => this.fire("settled")}>Watch the ${kind}</button>
    </div>`;
  }

  private seatForm(): TemplateResult {
    const own = seatAt(this.place.id) !== null;
    return html`<form class="panel stack" @submit=${this.sit}>
      <h2>Pull up a chair</h2>
      <p class="notice" ?hidden=${!own}>
        This is your own invite: send it to your opponent. If you take this seat too, you manage both clubs, one in each
        tab.
      </p>
      ${nameField()} ${this.error && html`<p class="notice bad" role="alert">${this.error}</p>`}
      <button class="primary large">Take my seat</button>
      <button type="button" @click=${() => this.fire("settled")}>${own ? "Back to my own seat" : "Just watch"}</button>
      <p class="small muted" ?hidden=${own}>
        You need no account: this browser keeps your seat. New to the game? The table explains your first plays.
      </p>
    </form>`;
  }

  private get options(): string[] {
    const { offer } = this;
    const options = optionsInBrief(offer.options);
    if ("length" in offer) {
      options.unshift(
        lengthInBrief(offer.length),
        offer.limitPlayingTime ? "Playing time limited" : "No playing-time limits",
      );
    }
    return options;
  }

  private terms(): TemplateResult {
    const { offer } = this;
    const origin = "origin" in offer && offer.origin;
    return html`<section class="panel stack">
      <h2>${rulesInBrief(offer.switches)}</h2>
      ${
        origin
          ? html`<p>
              A what-if game: it starts from
              <a href="${pagePath("game", origin.gameId)}?play=${origin.seq}" target="_blank"
                >a play of an earlier game</a
              >.
            </p>`
          : ""
      }
      <dl class="terms">
        ${SWITCHES.filter((name) => offer.switches[name]).map(
          (name) =>
            html`<div>
              <dt>${SWITCH_LABELS[name]}</dt>
              <dd>${SWITCH_NOTES[name]}</dd>
            </div>`,
        )}
      </dl>
      <p class="small muted" ?hidden=${"gameId" in offer}>
        These are the rules of game 1. The designated hitter and the extra-innings runner can change with the park.
      </p>
      <a href="/rules" target="_blank">Read the rulebook</a>
    </section>`;
  }

  override render(): TemplateResult {
    const { offer, emptySeat, inspected } = this;
    const { kind, id } = this.place;
    const taken = this.beaten || (offer.status !== "open" && recall(`claim.${id}`) === null);
    const host = offer.managers[opponent(emptySeat)]?.name;
    const asks = this.invite ? `invites you to a ${kind}` : "is looking for a game";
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
        <p class="small muted">${rulesInBrief(offer.switches)} · ${this.options.join(" · ")}</p>
      </div>
      <div class="columns">${taken ? this.taken(calledOff) : this.seatForm()}${this.terms()}</div>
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
