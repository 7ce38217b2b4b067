import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { openingPlan, type GamePlan } from "../../ui/new-game/game-plan";
import "./my-games";
import "../../ui/new-game/new-game";
import "./public-games";
import "./star-card";

/** The front page. */
@customElement("hc-lobby-page")
export class LobbyPage extends Part {
  @state() private plan = openingPlan();
  /** How many of this browser's games are waiting for it. */
  @state() private turns = 0;

  override render(): TemplateResult {
    document.title = this.turns ? `(${this.turns}) Your turn · Hot Corner` : "Hot Corner · Live tabletop baseball";
    return html`<div class="hero">
        <div class="felt"></div>
        <div class="page">
          <div class="pitch">
            <p class="eyebrow">Hot Corner</p>
            <h1>Tabletop baseball, live. <span>Just send a link.</span></h1>
            <p>
              Manage a great club against a friend or the computer. Every card is made from a real season, and every
              call is yours. No account, nothing to install.
            </p>
            <a class="button primary" href="#my-games" ?hidden=${!this.turns}>
              Your turn in ${this.turns === 1 ? "a game" : `${this.turns} games`}
            </a>
          </div>
          <section class="panel" aria-label="New game">
            <h2>Play ball</h2>
            <hc-new-game @planned=${({ detail }: CustomEvent<GamePlan>) => (this.plan = detail)}></hc-new-game>
          </section>
          <div class="stars" aria-hidden="true">
            <hc-star-card .clubId=${this.plan.mine}></hc-star-card>
            <hc-star-card ace .clubId=${this.plan.theirs}></hc-star-card>
          </div>
        </div>
      </div>
      <div class="page">
        <hc-my-games id="my-games" @turns=${({ detail }: CustomEvent<number>) => (this.turns = detail)}></hc-my-games>
        <hc-public-games></hc-public-games>
        <section class="primer">
          <h2>How a play works</h2>
          <ol class="columns">
            <li>
              <h3>Make your call</h3>
              The defence sets its infield or pitches around the batter. The offence swings, bunts or steals. A routine
              batter takes one key.
            </li>
            <li>
              <h3>Turn a card</h3>
              A Fast Action Card says whose card is read, the pitcher's or the batter's. The better the pitcher, the
              more often it is his.
            </li>
            <li>
              <h3>Read the result</h3>
              A number from 11 to 88 finds the hit, walk or out. The table keeps the book and counts the pitcher's
              fatigue. <a href="/rules">Read the rules</a>
            </li>
          </ol>
        </section>
      </div>`;
  }
}
