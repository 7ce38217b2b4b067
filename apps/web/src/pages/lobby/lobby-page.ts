import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { gamesToPlay, MeController } from "../../session/me";
import { setTitle } from "../../session/router";
import { Part } from "../../ui/part";
import { openingPlan, type GamePlan } from "../../ui/new-game/game-plan";
import "../../ui/games/my-games";
import "../../ui/new-game/new-game";
import "./public-games";
import "./star-card";

/** The front page. */
@customElement("hc-lobby-page")
export class LobbyPage extends Part {
  @state() private plan = openingPlan();
  private readonly me = new MeController(this);

  override render(): TemplateResult {
    const turns = gamesToPlay(this.me.feed).length;
    setTitle(turns ? "Your turn" : "Live tabletop baseball");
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
            <a class="button primary" href="#my-games" ?hidden=${!turns}>
              Your turn in ${turns === 1 ? "a game" : `${turns} games`}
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
        <hc-my-games id="my-games"></hc-my-games>
        <hc-public-games></hc-public-games>
        <section class="board league-call">
          <div>
            <h2>Play a whole season</h2>
            <p class="muted">Draft a league with friends, run a knockout of great clubs, or replay 1941 on your own.</p>
          </div>
          <a class="button primary" href="/leagues">Start a league</a>
        </section>
        <section class="board league-call">
          <div>
            <h2>Change history</h2>
            <p class="muted">Sit down in a real game, at any play, with the real score, bench and bullpen.</p>
          </div>
          <a class="button primary" href="/history">Take over a real game</a>
        </section>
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
