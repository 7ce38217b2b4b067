import type { IncomingMessage, Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import type { Server, Socket } from "socket.io";
import type { Limits } from "../runtime/limits";

type Connection = Socket["conn"];

/** Engine.IO holds back packets, with no bound, while an earlier write is still unread. */
export function dropSlowReaders(io: Server, limits: Limits, dropped: () => void): void {
  const http = io.httpServer as HttpServer;
  http.setTimeout(limits.stalledRequestMs);
  const backlogs = new Map<Connection, { bytes: number }>();
  /** A connection that began by polling has moved to another socket than its request's. By Engine.IO's `sid`. */
  const upgraded = new Map<string, Duplex>();
  io.engine.on("connection", (connection: Connection) => {
    const backlog = { bytes: 0 };
    backlogs.set(connection, backlog);
    connection.on("packetCreate", ({ data }: { data?: string }) => (backlog.bytes += data?.length ?? 0));
    connection.on("drain", () => (backlog.bytes = 0));
    connection.once("close", () => backlogs.delete(connection));
  });
  http.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
    const sid = new URLSearchParams(request.url?.split("?")[1]).get("sid");
    if (sid === null || upgraded.has(sid)) return;
    upgraded.set(sid, socket);
    socket.once("close", () => upgraded.delete(sid));
  });
  const timer = setInterval(() => {
    for (const [connection, { bytes }] of backlogs) {
      if (bytes <= limits.backlogBytes) continue;
      const socket =
        upgraded.get(connection.transport.sid) ??
        (connection.transport.name === "polling" ? null : connection.request.socket);
      // A polite close would wait for the reader too, and hold what is unsent meanwhile.
      connection.close(true);
      socket?.destroy();
      dropped();
    }
  }, 1000).unref();
  http.once("close", () => clearInterval(timer));
}
