/** What `hotcorner/client` gives outside programs. A name that is listed here is kept in later releases. */
export { Api } from "./api";
export { FeedClient } from "./feed-client";
export { GameClient } from "./game-client";
export { DEFAULT_ORDERS } from "./orders";
export { randomId } from "./random-id";
export type * from "./errors";
export type { AwaitedGame, FeedListener, MyFeed } from "./feed-client";
export type * from "./feeds";
export type { GameClientOptions } from "./game-client";
export type { GameView } from "./game-view";
export type * from "./league-outline";
export type * from "./history";
export type * from "./managers";
export type * from "./messages";
export type { Orders } from "./orders";
export type * from "./routes";
export type * from "./series";
export type { Answer, BySide, Club, EventOf, GameEvent, Prompt, RulesChoice, Side } from "@hotcorner/rules";
