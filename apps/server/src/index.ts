/** The server, and what an operator does to its database. */
export { isFault, reasonOf } from "./errors/store-error";
export { takesLoopback } from "./http/addresses";
export type { TrustedProxies } from "./limits/client-address";
export { createLog } from "./monitoring/log";
export { systemEnvironment, type Environment } from "./runtime/environment";
export { startServer, type RunningServer, type ServerSettings } from "./server";
export { takeDown, type Offence, type Tally } from "./take-down/take-down";
export { backUp } from "./storage/backup";
export { moveToPostgres } from "./storage/move-to-postgres";
export { rebuildListings } from "./storage/rebuild-listings";
