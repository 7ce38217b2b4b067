import type { ErrorCode, Problem } from "@hotcorner/protocol";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { problemOf, Refusal } from "../errors/refusal";

const STATUS: Readonly<Record<ErrorCode, number>> = {
  malformed: 400,
  illegal: 400,
  switch_off: 400,
  conflicting_switches: 400,
  bad_key: 401,
  bad_token: 403,
  bad_invite: 403,
  forbidden: 403,
  not_joined: 403,
  not_seated: 403,
  forbidden_origin: 403,
  not_found: 404,
  unknown_game: 404,
  unknown_series: 404,
  unknown_league: 404,
  unknown_club: 404,
  seat_taken: 409,
  out_of_turn: 409,
  stale_prompt: 409,
  game_over: 409,
  not_finished: 409,
  not_absent: 409,
  under_way: 409,
  too_large: 413,
  card_faults: 422,
  rate_limited: 429,
  room_full: 429,
  unreadable: 500,
  internal: 500,
  unavailable: 503,
};

/** Express's own complaints about a request. Their messages may quote the body, so they are not passed on. */
function requestFault(error: unknown): Problem | null {
  const { status, type, limit } = (error ?? {}) as { status?: unknown; type?: unknown; limit?: unknown };
  if (error instanceof Refusal || typeof status !== "number" || status < 400 || status > 499) return null;
  if (status === 413) return { code: "too_large", message: `The body is larger than ${String(limit)} bytes.` };
  const message = type === undefined ? "The address is not well formed." : "The body is not a JSON object in UTF-8.";
  return { code: "malformed", message };
}

export function answerFailures(log: Logger): ErrorRequestHandler {
  return (failure: unknown, request, response, next) => {
    if (response.headersSent) return next(failure);
    const error = requestFault(failure) ?? problemOf(failure, log);
    // The route exists: it is the body that names a club which does not.
    const status = error.code === "unknown_club" && request.method === "POST" ? 400 : STATUS[error.code];
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(status).json({ error });
  };
}
