import { io, type Socket } from "socket.io-client";
import type { ErrorCode } from "./errors";

export const ACK_MS = 10_000;
export const RETRY_MS = 1000;

/** Refusals that may not be repeated a moment later. */
export const TEMPORARY: readonly ErrorCode[] = ["unavailable", "rate_limited", "room_full", "internal"];

/** With no `url`, connects to the page's own server. */
export function connect(url: string | undefined): Socket {
  const socket = io(url, {
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 250,
    reconnectionDelayMax: 3000,
  });
  // Socket.IO tells only every other connection that the browser is offline; the rest wait 45 seconds for a ping.
  const browser = globalThis as Partial<EventTarget>;
  const drop = (): void => void socket.io.engine.close();
  socket.on("connect", () => browser.addEventListener?.("offline", drop));
  socket.on("disconnect", () => browser.removeEventListener?.("offline", drop));
  return socket;
}
