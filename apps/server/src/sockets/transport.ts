import type { Server, Socket } from "socket.io";
import type { Transport, Viewer } from "../runtime/transport";

export class SocketViewer implements Viewer {
  readonly games = new Set<string>();

  constructor(readonly socket: Socket) {}

  get connected(): boolean {
    return this.socket.connected;
  }

  get rooms(): ReadonlySet<string> {
    return this.socket.rooms;
  }

  join(room: string): void {
    void this.socket.join(room);
  }

  leave(room: string): void {
    void this.socket.leave(room);
  }
}

/** These are this server's own rooms: other servers send from the log themselves. */
export function socketTransport(io: Server): Transport {
  const { rooms } = io.of("/").adapter;
  return {
    emit: (to, name, payload) => void io.to(to).emit(name, payload),
    isOccupied: (room) => rooms.has(room),
    roomsUnder: (prefix) =>
      [...rooms.keys()].flatMap((room) => (room.startsWith(prefix) ? room.slice(prefix.length) : [])),
    joinAll: (room, others) => io.in(room).socketsJoin(others),
    disconnect: (room) => io.in(room).disconnectSockets(true),
  };
}
