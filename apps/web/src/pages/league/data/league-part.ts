import { randomId, type LeagueCommandReply, type LeagueOrder, type Reply } from "@hotcorner/protocol";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { isTransient } from "../../../session/retry";
import { confirmation } from "../../../ui/confirmation";
import { Part } from "../../../ui/part";
import { Fetched } from "./fetched";
import type { LeagueState } from "./league-state";

interface Outcome {
  readonly where: string;
  readonly refused: boolean;
  readonly message: string;
}

interface Question {
  readonly title: string;
  readonly consequence: string;
  readonly yes: string;
}

/** Where an outcome is shown if it was given no place, or a live update has removed its place. */
const TOP = "";

/** The base of a league's elements: it fetches their views, gives their commands and shows what came of them. */
export abstract class LeaguePart extends Part {
  @property({ attribute: false }) league!: LeagueState;
  @state() private outcome: Outcome | null = null;
  @state() private question: (Question & { readonly confirmed: () => unknown }) | null = null;
  /** By their text. One whose answer was lost goes again with the same id, and one on its way is not sent twice. */
  private readonly commandIds = new Map<string, string>();
  private readonly pending = new Map<string, Promise<Reply<LeagueCommandReply>>>();

  protected abstract content(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("league-part");
  }

  /** A view that is fetched again when the league, or `also`, changes. */
  protected follow<Body>(ask: () => Promise<Reply<Body>>, also: () => unknown = () => ""): Fetched<Body> {
    return new Fetched(this, () => `${this.league.view.seq} ${also()}`, ask);
  }

  /** What stands in for a view until it has come. */
  protected awaiting({ problem }: Fetched<unknown>): TemplateResult {
    return html`<p class=${problem ? "notice bad" : "muted loading"} role="status">
      ${problem?.message ?? "Loading…"}
    </p>`;
  }

  /** A refusal, or else `done`, appears at `outcomeAt(where)`. */
  protected async give(command: LeagueOrder, where: string = TOP, done = ""): Promise<Reply<LeagueCommandReply>> {
    const text = JSON.stringify(command);
    const commandId = this.commandIds.get(text) ?? randomId();
    const sending = this.pending.get(text) ?? this.league.api.command(command, commandId);
    this.commandIds.set(text, commandId);
    this.pending.set(text, sending);
    this.outcome = null;
    const reply = await sending;
    this.pending.delete(text);
    if (reply.ok || !isTransient(reply.error)) this.commandIds.delete(text);
    this.report(reply, where, done);
    return reply;
  }

  protected report(reply: Reply, where: string = TOP, done = ""): void {
    const message = reply.ok ? done : reply.error.message;
    this.outcome = message ? { where, refused: !reply.ok, message } : null;
  }

  protected refuse(message: string, where: string): void {
    this.outcome = { where, refused: true, message };
  }

  /** Asks before something that cannot be undone. */
  protected confirm(question: Question, confirmed: () => unknown): void {
    this.question = { ...question, confirmed };
  }

  protected outcomeAt(where: string): TemplateResult | typeof nothing {
    if (this.outcome?.where !== where) return nothing;
    const { refused, message } = this.outcome;
    return html`<p class="notice outcome ${refused ? "bad" : "good"}" role=${refused ? "alert" : "status"}>
      ${message}
    </p>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.outcome) return;
    const shown = this.querySelector(".outcome");
    if (!shown) this.outcome = { ...this.outcome, where: TOP };
    else if (changed.has("outcome")) shown.scrollIntoView({ block: "nearest" });
  }

  override render(): TemplateResult {
    const { question } = this;
    return html`${this.outcomeAt(TOP)}${this.content()}
    ${question && confirmation({ ...question, no: "Cancel", closed: () => (this.question = null) })}`;
  }
}
