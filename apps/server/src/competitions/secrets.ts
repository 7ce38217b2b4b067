import { orders, tableOptions } from "@hotcorner/protocol/schemas";
import { z } from "zod";

export const SECRETS_VERSION = 1;

/** All that the host keeps of a competition beside its log and its seats. This is a stored format. */
export const competitionSecrets = z.object({
  v: z.literal(SECRETS_VERSION),
  /** For each of its games. */
  options: tableOptions,
  /** By team, as each manager left them in his last game. */
  orders: z.record(z.string(), orders.nullable()),
  /** The team that has asked to call it off. The offer lapses with the game that is being played. */
  callOffOfferedBy: z.string().nullable(),
});

export type CompetitionSecrets = Readonly<z.infer<typeof competitionSecrets>>;
