import type { GameRow, TeamId } from "@hotcorner/competition";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { pagePath } from "../../../session/links";
import { navigate } from "../../../session/router";
import { LeaguePart } from "../data/league-part";
import { teamLink } from "../parts/names";

function opponentIn({ visitor, home }: GameRow, teamId: TeamId): TeamId {
  return home === teamId ? visitor : home;
}

/** A manager's next game, and the ways to get it played. */
@customElement("hc-next-game")
export class NextGame extends LeaguePart {
  private async play({ number }: GameRow, alone: boolean): Promise<void> {
    const reply = await this.give({ type: "play", number, alone }, "game");
    if (reply.ok && reply.gameId) navigate(pagePath("game", reply.gameId));
  }

  private async simulateSeries({ round, visitor, home }: GameRow): Promise<void> {
    const schedule = await this.league.api.schedule();
    if (!schedule.ok) return this.report(schedule, "game");
    const games = schedule.games.filter(
      (game) =>
        game.round === round && !game.gameId && [game.visitor, game.home].every((id) => id === visitor || id === home),
    );
    for (const { number } of games) if (!(await this.give({ type: "simulateGame", number }, "game")).ok) return;
  }

  /** What stands between him and the game, or what he should know before he opens it. */
  private situation(game: GameRow, mine: TeamId, theirs: TeamId): string {
    const { league } = this;
    const manager = league.holds(theirs) ? null : league.managerOf(theirs);
    if (game.state === "live") return "This game is under way.";
    if (league.isOrdered(game)) return "It is about to be simulated.";
    if (game.state === "waiting") return `It opens when ${league.nameOf(theirs)} have finished their earlier games.`;
    if (manager === null) return game.asked.includes(mine) ? "It is being simulated." : "";
    if (league.team(theirs).allowsPlayAlone) return `${manager} lets you play against his instructions, or simulate.`;
    if (game.asked.includes(mine)) return `You have asked to simulate it. It waits for ${manager} to agree.`;
    if (game.asked.includes(theirs)) return `${manager} has asked to simulate it.`;
    return `Play it with ${manager}, in one sitting or over days. To simulate it, you must both ask.`;
  }

  private ways(game: GameRow, mine: TeamId, theirs: TeamId): TemplateResult | typeof nothing {
    const { league } = this;
    const opposed = league.managerOf(theirs) !== null && !league.holds(theirs) && !game.computer.includes(theirs);
    const alone = html`<button
      ?hidden=${!opposed || !league.team(theirs).allowsPlayAlone || game.state === "waiting"}
      @click=${() => this.play(game, true)}
    >
      Play against his instructions
    </button>`;
    if (game.gameId) {
      const label = game.computer.includes(mine) ? "Watch the game" : "Go to the game";
      return html`<a class="button primary large" href=${pagePath("game", game.gameId)}>${label}</a>${alone}`;
    }
    if (league.isOrdered(game)) return nothing;
    const asked = game.asked.includes(mine);
    return html`<button class="primary large" ?hidden=${game.state !== "due"} @click=${() => this.play(game, false)}>
        ${opposed ? "Play it live" : "Play ball"}
      </button>
      ${alone}
      <button ?hidden=${asked} @click=${() => this.give({ type: "simulateGame", number: game.number }, "game")}>
        Simulate game
      </button>
      <button ?hidden=${asked || game.playoff} @click=${() => this.simulateSeries(game)}>Simulate series</button>`;
  }

  protected content(): TemplateResult | typeof nothing {
    const { league } = this;
    const { myTeam } = league;
    if (!myTeam) return nothing;
    const game = league.view.next.find(({ number }) => number === myTeam.nextGame);
    if (!game) return html`<p class="notice">${league.nameOf(myTeam.teamId)} have no game to play just now.</p>`;
    const [mine, theirs] = [myTeam.teamId, opponentIn(game, myTeam.teamId)];
    const situation = this.situation(game, mine, theirs);
    return html`<section class="board next-game stack" aria-label="Your next game">
      <p class="eyebrow">Your next game · Day ${game.day}${game.playoff ? " · Play-offs" : ""}</p>
      <h2>${teamLink(league, game.visitor)} <span class="muted">at</span> ${teamLink(league, game.home)}</h2>
      <p class="muted" role="status" ?hidden=${!situation}>${situation}</p>
      <div class="row">${this.ways(game, mine, theirs)}</div>
      ${this.outcomeAt("game")}
    </section>`;
  }
}
