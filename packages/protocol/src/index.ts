/** The routes and messages, and a client for them. The zod schemas are in ./schemas, so that a page loads none. */
export * from "./api";
export type * from "./errors";
export * from "./game-client";
export type { GameView } from "./game-view";
export type * from "./messages";
export * from "./orders";
export type * from "./routes";
export type * from "./series";
export * from "./feed-client";
export type * from "./feeds";
export type * from "./league-outline";
export type * from "./leagues";
export type * from "./history";
export type * from "./managers";
export * from "./pace";
export * from "./pages";
export * from "./random-id";
export * from "./text";
