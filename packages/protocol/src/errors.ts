import type { RefusalCode } from "@hotcorner/rules";

export type ErrorCode =
  | RefusalCode
  | "malformed"
  | "too_large"
  | "not_found"
  | "unknown_game"
  | "unknown_series"
  | "unknown_league"
  | "unknown_club"
  | "bad_key"
  | "bad_token"
  | "forbidden"
  | "bad_invite"
  | "seat_taken"
  | "not_joined"
  | "not_seated"
  | "stale_prompt"
  | "not_finished"
  | "not_absent"
  | "under_way"
  | "card_faults"
  | "rate_limited"
  | "room_full"
  | "forbidden_origin"
  | "unavailable"
  | "unreadable"
  | "internal";

/** One thing wrong in an uploaded card file or, as a note, one thing in it that was left out. */
export interface UploadFault {
  readonly file: string;
  readonly row: number | null;
  readonly player: string | null;
  readonly column: string | null;
  readonly message: string;
}

export interface Problem {
  readonly code: ErrorCode;
  /** A sentence for the user. */
  readonly message: string;
  /** With `card_faults`. */
  readonly faults?: readonly UploadFault[];
  readonly notes?: readonly UploadFault[];
}

export interface Refused {
  readonly ok: false;
  readonly error: Problem;
}

export type Reply<Body = object> = ({ readonly ok: true } & Body) | Refused;
