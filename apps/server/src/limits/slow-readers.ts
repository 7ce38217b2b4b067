import type { IncomingMessage, Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import type { Server, Socket } from "socket.io";
import type { Limits } from "../runtime/limits";

type Connection = Socket["conn"];

/** What Engine.IO holds back while an earlier write is still unread. It has no bound, and no public measure. */
function backlogOf(connection: Connection): number {
  const { writeBuffer } = connection as unknown as { writeBuffer: { data?: { length?: number } }[] };
  let bytes = 0;
  for (const packet of writeBuffer) bytes += packet.data?.length ?? 0;
  return bytes;
}

/** Looks once a second, so that sending costs nothing extra. */
export function dropSlowReaders(io: Server, limits: Limits, dropped: () => void): void {
  const http = io.httpServer as HttpServer;
  http.setTimeout(limits.stalledRequestMs);
  const connections = new Set<Connection>();
  /** A connection that began by polling has moved to another socket than its request's. By Engine.IO's `sid`. */
  const upgraded = new Map<string, Duplex>();
  io.engine.on("connection", (connection: Connection) => {
    connections.add(connection);
    connection.once("close", () => connections.delete(connection));
  });
  http.on("upgrade", (request: IncomingMessage, socket: Duplex) => {
    const sid = new URLSearchParams(request.url?.split("?")[1]).get("sid");
    if (sid === null || upgraded.has(sid)) return;
    upgraded.set(sid, socket);
    socket.once("close", () => upgraded.delete(sid));
  });
  const timer = setInterval(() => {
    for (const connection of connections) {
      if (backlogOf(connection) <= limits.backlogBytes) continue;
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
