import type { FeedRequests, PayloadOf, Reply, RequestName } from "@hotcorner/protocol";
import { messages, parse } from "@hotcorner/protocol/schemas";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { ZodType } from "zod";
import { accepted, problemOf, Refusal } from "../errors/refusal";
import type { GameMessages } from "../games/game-messages";
import type { Guards } from "../limits/guards";
import type { Monitor } from "../monitoring/monitor";
import type { Feeds } from "../notices/feeds";
import type { Pacer } from "../runtime/pacer";
import type { Acknowledge } from "../runtime/transport";
import { OVERSIZE } from "./parser";
import { SocketViewer } from "./transport";

type Handler = (viewer: SocketViewer, payload: PayloadOf<RequestName>, done: Acknowledge<object>) => Promise<unknown>;

export interface MessageParts {
  readonly games: GameMessages;
  readonly feeds: Feeds;
  readonly guards: Guards;
  readonly monitor: Monitor;
  readonly pacer: Pacer;
  readonly log: Logger;
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(messages, name);
}

function isFeedRequest(name: RequestName): name is keyof FeedRequests {
  return name.startsWith("follow") || name === "unfollow";
}

/** Every socket message passes through here, so that none can throw, go unanswered or be answered twice. */
export function answerMessages(io: Server, { games, feeds, guards, monitor, pacer, log }: MessageParts): void {
  async function handle(viewer: SocketViewer, name: unknown, args: unknown[]): Promise<void> {
    const startedAt = performance.now();
    const callback = typeof args.at(-1) === "function" ? (args.pop() as (reply: Reply) => void) : null;
    let answered = false;
    const reply = (answer: Reply): void => {
      if (answered) return;
      answered = true;
      if (callback) callback(answer);
      else if (!answer.ok) viewer.socket.emit("refused", answer);
      if (name === "command") monitor.command(answer.ok ? "ok" : answer.error.code, startedAt);
    };
    try {
      const denial =
        guards.message(viewer.socket, name === OVERSIZE) ?? (name === "chat" ? guards.chat(viewer.socket) : null);
      if (denial) return reply({ ok: false, error: denial });
      if (!isRequestName(name)) throw new Refusal("not_found", `The messages are ${Object.keys(messages).join(", ")}.`);
      if (!callback) throw new Refusal("malformed", `Send ${name} with an acknowledgement callback.`);
      const { value } = accepted(parse(messages[name] as ZodType<PayloadOf<RequestName>>, args[0]));
      await new Promise<void>((start) => pacer.run(viewer, start));
      const [owner, handler] = isFeedRequest(name) ? [feeds, feeds[name]] : [games, games[name]];
      const stored = await (handler as Handler).call(owner, viewer, value, (body) => reply({ ok: true, ...body }));
      if (stored === true) guards.stored(viewer.socket);
    } catch (error) {
      reply({ ok: false, error: problemOf(error, log) });
    }
  }

  io.on("connection", (socket) => {
    const viewer = new SocketViewer(socket);
    socket.onAny((name: unknown, ...args: unknown[]) => void handle(viewer, name, args));
    socket.on("disconnect", () => games.dropped(viewer));
  });
}
