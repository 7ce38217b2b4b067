/** Statistics that cannot be read or stored. The message names the file, the place and the cause. */
export class DataError extends Error {}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
