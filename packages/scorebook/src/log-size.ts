/** Hundreds of times a long game. */
const MOST_MEGABYTES = 50;

/** Why a file of this size is not worth reading, or null. */
export function whyTooLarge(name: string, bytes: number): string | null {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return null;
  return `${name} is over ${MOST_MEGABYTES} MB, far too large to be a game's log.`;
}
