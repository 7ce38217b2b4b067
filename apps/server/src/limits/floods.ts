import type { Server, Socket } from "socket.io";
import { WebSocketServer, type ServerOptions } from "ws";

/** For Socket.IO's `wsEngine` option. By default ws parses all that has arrived, megabytes perhaps, in one turn. */
export class YieldingWebSocketServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, allowSynchronousEvents: false });
  }
}

/** One long-polling request can hold any number of packets, and they are all parsed in one turn. */
export function dropLongBatches(io: Server, most: number, dropped: () => void): void {
  io.engine.on("connection", (connection: Socket["conn"]) => {
    if (connection.transport.name !== "polling") return;
    let packets = 0;
    connection.on("packet", () => {
      if (packets++ === 0) setImmediate(() => (packets = 0));
      if (packets !== most + 1) return;
      connection.close(true);
      dropped();
    });
  });
}
