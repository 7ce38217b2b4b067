import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { LIMITS, type Limits } from "./limits";

/** What the server is handed in place of ambient state, so that a test can seed and steer it. */
export interface Environment {
  /** Milliseconds since the epoch. */
  now(): number;
  /** That many unguessable bytes, in hex. */
  random(bytes: number): string;
  readonly limits: Limits;
  readonly log: Logger;
}

export function systemEnvironment(log: Logger, limits: Partial<Limits> = {}): Environment {
  const random = (bytes: number): string => randomBytes(bytes).toString("hex");
  return { now: () => Date.now(), random, limits: { ...LIMITS, ...limits }, log };
}
