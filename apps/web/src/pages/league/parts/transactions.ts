import type { Transaction, TransactionsView } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LeaguePart } from "../data/league-part";
import { tellTransaction } from "./transaction-words";

const BRIEF = 5;
const PAGE = 50;

const WHEN = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export function timeOf(at: number): TemplateResult {
  return html`<time datetime=${new Date(at).toISOString()}>${WHEN.format(at)}</time>`;
}

/** What has happened in the league, from the latest. */
@customElement("hc-transactions")
export class Transactions extends LeaguePart {
  @property({ type: Boolean }) brief = false;
  /** Once he has asked for older ones, every page that he has seen, from the latest. */
  @state() private kept: readonly TransactionsView[] = [];
  private readonly latest = this.follow(() =>
    this.league.api.transactions({ ...this.league.query, limit: this.brief ? BRIEF : PAGE }),
  );

  /** A page that does not reach back to those kept would leave a gap, so they are dropped. */
  protected override willUpdate(): void {
    const [{ body }, [newest]] = [this.latest, this.kept];
    if (!body || !newest || body === newest) return;
    const joins = body.transactions.some(({ seq }) => seq === newest.transactions[0]?.seq);
    this.kept = joins ? [body, ...this.kept] : [];
  }

  private async showOlder(pages: readonly TransactionsView[]): Promise<void> {
    const before = pages.at(-1)?.transactions.at(-1)?.seq;
    const reply = await this.league.api.transactions({ ...this.league.query, before, limit: 4 * PAGE });
    this.report(reply, "older");
    if (reply.ok) this.kept = [...pages, reply];
  }

  protected content(): TemplateResult {
    const { league, brief, latest } = this;
    const pages = this.kept.length > 0 ? this.kept : latest.body ? [latest.body] : [];
    const events = new Map(pages.flatMap(({ transactions }) => transactions.map((event) => [event.seq, event])));
    const players = new Map(pages.flatMap(({ names }) => Object.entries(names)));
    const line = (event: Transaction): TemplateResult =>
      html`<li>
        <span
          >${tellTransaction(event, { team: (id) => league.nameOf(id), player: (id) => players.get(id) ?? id })}</span
        >
        ${timeOf(event.at)}
      </li>`;
    return html`<section class="panel" aria-label="Transactions">
      <div class="panel-head">
        <h2>Transactions</h2>
        <a href=${league.path("transactions")} ?hidden=${!brief}>All<span class="spoken"> transactions</span></a>
      </div>
      ${latest.body ? (events.size ? "" : html`<p class="muted">Nothing has happened yet.</p>`) : this.awaiting(latest)}
      <ul class="lines">
        ${[...events.values()].map(line)}
      </ul>
      <button class="small" ?hidden=${brief || !pages.at(-1)?.more} @click=${() => this.showOlder(pages)}>
        Show older transactions
      </button>
      ${this.outcomeAt("older")}
    </section>`;
  }
}
