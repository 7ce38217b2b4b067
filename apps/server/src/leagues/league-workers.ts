import type { Reply } from "@hotcorner/protocol";
import { accepted } from "../errors/refusal";
import { Lane } from "../runtime/lane";
import type { Workers } from "../runtime/worker-pool";
import type { Store } from "../store/store";
import type { Head, RawCommit, StoredView } from "../store/stream-records";
import type { LeagueEdit } from "./league-edit";
import { unknownLeague } from "./stored/read-league";
import type { LeagueSnapshot } from "./stored/secrets";
import type { TaskContext, UntimedCommand } from "./work/command-batch";
import type { Founded, Founding } from "./work/founding";
import type { Behind, LeagueAt } from "./work/replica";
import type * as tasks from "./work/tasks";
import type { Download } from "./work/zip-season";

export type LeagueTasks = typeof tasks;

interface Hosted extends LeagueSnapshot {
  readonly id: string;
  readonly head: Head;
}

const COMMITS_AT_ONCE = 5;

function contextOf({ now, services, secrets, clockHasRunOut }: LeagueEdit): TaskContext {
  return { now, seed: services.random(32), secrets, clockHasRunOut };
}

/** Runs tasks on a worker's own copy of a league, which is sent only the writes that it lacks. */
export class LeagueWorkers {
  /** How far the last worker to be asked had got. */
  private readonly known = new WeakMap<Hosted, number>();
  private readonly pools = new WeakMap<Hosted, { readonly seq: number; readonly json: Promise<string> }>();
  private readonly founding = new Lane();
  private generation = 0;

  constructor(
    private readonly pool: Workers<LeagueTasks>,
    private readonly store: Store,
  ) {}

  /** For when stored writes have been changed, so that the threads read them again. */
  forgetCopies(): void {
    this.generation++;
  }

  found(founding: Founding): Promise<Reply<Founded>> {
    return this.founding.run(() => this.pool.run("foundLeague", founding));
  }

  /** Adds the job's events and games to an edit that has none yet. */
  async runJob(league: Hosted, edit: LeagueEdit, name: tasks.JobName): Promise<void> {
    const context = contextOf(edit);
    edit.take(await this.run(league, (at) => this.pool.run("runJob", { at, name, context })));
  }

  /** Adds the command's events to an edit that has none yet, or throws its refusal. */
  async decide(league: Hosted, edit: LeagueEdit, command: UntimedCommand): Promise<void> {
    const context = contextOf(edit);
    edit.take(accepted(await this.run(league, (at) => this.pool.run("decideCommand", { at, command, context }))));
  }

  /** As they will be once the edit is stored. */
  async views(league: Hosted, { events, secrets }: LeagueEdit): Promise<readonly StoredView[]> {
    return (await this.run(league, (at) => this.pool.run("leagueViews", { at, events, secrets }))).views;
  }

  async zip(league: Hosted, download: Download): Promise<Uint8Array> {
    // The thread catches up first, so that the logs are sent only once.
    await this.poolJson(league);
    return (await this.run(league, (at) => this.pool.run("leagueZip", { at, ...download }))).zip;
  }

  /** A `PoolReply`. Everyone in a draft room asks for it after each pick, and it is made once. */
  poolJson(league: Hosted): Promise<string> {
    const { seq } = league.state;
    const made = this.pools.get(league);
    if (made?.seq === seq) return made.json;
    const json = this.run(league, (at) => this.pool.run("leaguePool", { at })).then((reply) => reply.json);
    json.catch(() => this.pools.delete(league));
    this.pools.set(league, { seq, json });
    return json;
  }

  /** The task sees the league as it stands now, or later if it is written to meanwhile. */
  private async run<Result extends object>(
    league: Hosted,
    task: (at: LeagueAt) => Promise<Result | Behind>,
  ): Promise<Result> {
    const { version } = league.head;
    // Any thread may take the task, so the one that answers may be further behind than the last.
    for (let after = this.known.get(league) ?? version; ;) {
      const commits = await this.commits(league.id, after, version);
      const result = await task({ key: `${league.id} ${league.state.createdAt} ${this.generation}`, version, commits });
      if (!("behindAt" in result)) {
        this.known.set(league, version);
        return result;
      }
      after = result.behindAt;
    }
  }

  private async commits(leagueId: string, after: number, upTo: number): Promise<RawCommit[]> {
    if (after >= upTo) return [];
    const commits = await this.store.streams.rawCommits(leagueId, after, upTo, COMMITS_AT_ONCE);
    if (commits.length === 0) throw unknownLeague();
    return commits;
  }
}
