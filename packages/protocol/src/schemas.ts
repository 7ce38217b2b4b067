import { POSITIONS, TACTICS, type Answer, type Lineup } from "@hotcorner/rules";
import { z } from "zod";
import type { Reply } from "./errors";
import { clockSeconds, id, name, optional, printable, requestId, rules, secret, upTo, words } from "./fields";
import type { RealSeasonQuery, TakeOverRequest } from "./history";
import type { KeptSeat, NewKeyRequest, NewManagerRequest } from "./managers";
import type { PayloadOf, RequestName } from "./messages";
import type { Orders } from "./orders";
import type { PushSubscriptionRequest } from "./push";
import type {
  ForkRequest,
  HeldSeat,
  NewGameRequest,
  RematchRequest,
  SeatCredential,
  TableOptions,
  TakeSeatRequest,
  UploadRequest,
} from "./routes";
import type { CallOffRequest, NewSeriesRequest } from "./series";
import { CHAT_LENGTH } from "./text";

export * from "./league-schemas";

const nonce = optional(printable(z.string().max(256)));
const side = z.enum(["visitor", "home"]);
const credential = z.object({ token: optional(secret), seat: optional(side) });

export const lineup: z.ZodType<Lineup> = z.strictObject({
  order: z.array(z.strictObject({ player: id, position: z.enum(POSITIONS) })).max(20),
  pitcher: id,
});

export const answer: z.ZodType<Answer> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("setLineup"), lineup, roster: z.array(id).max(200).optional() }),
  z.strictObject({
    type: z.literal("defend"),
    infield: z.enum(["back", "in", "corners"]).optional(),
    pitchAround: z.literal([0, 1, 2]).optional(),
    guardLine: z.boolean().optional(),
    intentionalWalk: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("bat"), tactic: z.enum(TACTICS) }),
  z.strictObject({ type: z.literal("relieve"), pitcher: id }),
  z.strictObject({ type: z.literal("changeLineup"), lineup }),
  z.strictObject({ type: z.literal("pinchHit"), player: id }),
  z.strictObject({ type: z.literal("pinchRun"), base: z.literal([1, 2, 3]), player: id }),
  z.strictObject({ type: z.literal("run"), send: z.boolean() }),
  z.strictObject({ type: z.literal("throw"), home: z.boolean() }),
]);

export const orders: z.ZodType<Orders> = z.strictObject({
  stop: z.enum(["always", "matters", "never"]),
  sendAbove: z.number().min(0).max(1).nullable().default(null),
  pauseMs: z.int().min(0).max(10_000).default(0),
});

export const tableOptions: z.ZodType<TableOptions> = z.object({
  opponent: z.enum(["friend", "computer", "anyone"]),
  listed: z.boolean(),
  odds: z.boolean(),
  clockSeconds: z.int().nullable(),
  pace: z.enum(["live", "slow"]),
});

const game = z.object({ gameId: z.string().max(200) });

export const messages: { readonly [Name in RequestName]: z.ZodType<PayloadOf<Name>> } = {
  join: game.extend({ ...credential.shape, after: optional(z.int().min(0)), nonce, orders: optional(orders) }),
  leave: game,
  command: game.extend({ commandId: id, promptId: z.string().max(200), command: answer }),
  orders: game.extend({ orders }),
  hold: game.extend({ hold: z.boolean().optional() }),
  resign: game,
  standIn: game,
  claim: game,
  handOver: game.extend({ handOver: z.boolean().optional() }),
  callOff: game,
  chat: game.extend({ text: words(CHAT_LENGTH), name: optional(name) }),
  followLobby: z.object({}),
  followSeries: z.object({ seriesId: z.string().max(200) }),
  followLeague: z.object({ leagueId: z.string().max(200) }),
  followMe: z.object({ key: secret }),
  unfollow: z.object({
    feed: z.enum(["lobby", "series", "league", "me"]),
    seriesId: z.string().max(200).optional(),
    leagueId: z.string().max(200).optional(),
  }),
};

const seatRequest = z.object({
  seat: side,
  name: optional(name),
  nonce,
  requestId,
  pace: optional(z.enum(["live", "slow"])),
  opponent: z.enum(["friend", "computer", "anyone"]).optional(),
  listed: z.boolean().optional(),
  odds: z.boolean().optional(),
  clockSeconds,
});

const gameRequest = seatRequest.extend({ visitor: id, home: id, rules: optional(rules) });

export const newGame: z.ZodType<NewGameRequest> = gameRequest;

export const newSeries: z.ZodType<NewSeriesRequest> = gameRequest.extend({
  opponent: z.enum(["friend", "computer"]).optional(),
  length: z.union(
    [z.strictObject({ bestOf: z.literal([3, 5, 7]) }), z.strictObject({ games: z.int().min(2).max(20) })],
    "must be {bestOf: 3, 5 or 7} or {games: 2 to 20}",
  ),
  limitPlayingTime: z.boolean().optional(),
});

export const fork: z.ZodType<ForkRequest> = seatRequest.extend({ seq: z.int().min(1) });

export const takeOver: z.ZodType<TakeOverRequest> = seatRequest.extend({
  play: z.int().min(1),
  beforeChanges: z.boolean().optional(),
  rules: optional(rules),
});

export const realSeason: z.ZodType<RealSeasonQuery & { year: number }> = z.object({
  year: z.coerce.number().int().min(1000).max(9999),
  club: z.string().max(10).optional(),
  date: z.iso.date().optional(),
});

export const takeSeat: z.ZodType<TakeSeatRequest> = z.object({
  invite: optional(secret),
  name: optional(name),
  nonce,
  claimId: optional(id),
});

export const rematch: z.ZodType<RematchRequest> = credential.extend({ nonce });

export const seatCredential: z.ZodType<SeatCredential> = credential;

export const callOff: z.ZodType<CallOffRequest> = credential.extend({ callOff: z.boolean().optional() });

export const newKey: z.ZodType<NewKeyRequest> = z.object({ label: optional(name), requestId });

export const newManager: z.ZodType<NewManagerRequest> = z.object({ name, label: optional(name), requestId });

export const rename: z.ZodType<{ name: string }> = z.object({ name });

export const merge: z.ZodType<{ key: string }> = z.object({ key: secret });

const endpoint = printable(z.string().max(2000));
const base64url = (bytes: number): z.ZodType<string> =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}=*$`), `must be ${bytes} bytes, in base64url`)
    .transform((text) => text.replace(/=+$/, ""));

export const webhook: z.ZodType<{ url: string | null }> = z.object({ url: z.string().trim().max(2000).nullable() });

export const pushEndpoint: z.ZodType<{ endpoint?: string }> = z.object({ endpoint: optional(endpoint) });

export const pushSubscription: z.ZodType<PushSubscriptionRequest> = z.object({
  endpoint,
  keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
});

export const adopt: z.ZodType<{ seats: KeptSeat[] }> = z.object({
  seats: z.array(z.object({ id: z.string().max(200), token: secret })).max(100),
});

export const pastGames: z.ZodType<{ before?: string }> = z.object({
  before: z
    .string()
    .regex(/^\d{1,15}-[\w-]{1,64}$/, "must be the olderGames of an earlier reply")
    .optional(),
});

export const season: z.ZodType<{ year: number }> = z.object({ year: z.coerce.number().int() });

export const playerSearch: z.ZodType<{ q: string; limit: number }> = z.object({
  q: upTo(200).default(""),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export const myGames: z.ZodType<{ seats: HeldSeat[] }> = z.object({
  seats: z.array(game.extend({ token: secret })).max(100),
});

export const clubSearch: z.ZodType<{ q: string; limit: number }> = z.object({
  q: upTo(200).default(""),
  limit: z.coerce.number().int().min(1).max(5000).default(100),
});

const file = z.object({ name: words(255), base64: z.base64() });

export const upload: z.ZodType<UploadRequest> = z.object({
  name: optional(words(60)),
  batters: file,
  pitchers: optional(file),
});

export const renameClub: z.ZodType<{ name: string }> = z.object({ name: words(60) });

/** What a person types, as against what a program sends. Its faults are shown to him as they are worded here. */
const TYPED: ReadonlyMap<unknown, string> = new Map([
  ["name", "The name"],
  ["label", "The label"],
  ["text", "The text"],
  ["season", "The season"],
  ["key", "The key"],
  ["q", "The search"],
]);

function fault({ path, message }: z.core.$ZodIssue): string {
  const typed = message.startsWith("must ") && TYPED.get(path.at(-1));
  return `${typed || `${path.join(".") || "The message"}:`} ${message.slice(0, 300)}`;
}

/** A refusal names the first few fields at fault. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): Reply<{ readonly value: T }> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { ok: true, value: parsed.data };
  const faults = parsed.error.issues.slice(0, 3).map(fault);
  return { ok: false, error: { code: "malformed", message: `${faults.join("; ")}.` } };
}
