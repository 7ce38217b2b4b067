import type { NewGameRequest, SeatCredential } from "@hotcorner/protocol";
import { parse } from "@hotcorner/protocol/schemas";
import type { BySide, Club } from "@hotcorner/rules";
import type { Request } from "express";
import type { ZodType } from "zod";
import type { Clubs } from "../clubs/clubs";
import type { Competitions } from "../competitions/competitions";
import { accepted, Refusal } from "../errors/refusal";
import type { Games } from "../games/games";
import type { Leagues } from "../leagues/leagues";
import type { RealGames } from "../history/real-games";
import type { Manager, Managers } from "../managers/managers";
import type { Seats } from "../managers/seats";
import type { Outgoing } from "../outgoing/outgoing";

/** What the routes call on. */
export interface RouteParts {
  readonly games: Games;
  readonly competitions: Competitions;
  readonly leagues: Leagues;
  readonly managers: Managers;
  readonly seats: Seats;
  readonly outgoing: Outgoing;
  readonly clubs: Clubs;
  readonly realGames: RealGames;
}

export function read<T>(schema: ZodType<T>, input: unknown): T {
  if (input === undefined) throw new Refusal("malformed", "Send a JSON body, as Content-Type application/json.");
  return accepted(parse(schema, input)).value;
}

/** Any other scheme is a proxy's business. */
export function bearer(request: Request): string | undefined {
  const match = /^Bearer(?: +(.*))?$/i.exec(request.headers.authorization ?? "");
  return match ? (match[1] ?? "") : undefined;
}

/** Null if he sent no key. A wrong one is refused, or the seat that he is taking would be nobody's. */
export async function sender({ managers }: RouteParts, request: Request): Promise<Manager | null> {
  const key = bearer(request);
  return key === undefined ? null : managers.require(key);
}

/** The body of a request about one's own seat. Its `token` may be left to the header, and then so may the whole body. */
export async function readForSeat<T extends SeatCredential>(
  parts: RouteParts,
  schema: ZodType<T>,
  request: Request,
): Promise<T> {
  const key = bearer(request);
  const body = read(schema, request.body ?? (key === undefined ? undefined : {}));
  if (body.token !== undefined) return body;
  await parts.managers.require(key);
  return { ...body, token: key };
}

export async function clubsOf({ clubs }: RouteParts, { visitor, home }: NewGameRequest): Promise<BySide<Club>> {
  return { visitor: await clubs.club(visitor), home: await clubs.club(home) };
}
