export const NAME_LENGTH = 40;
export const CHAT_LENGTH = 500;

/** True if nothing would show: only spaces, zero-width characters, fillers, lone accents or the blank Braille cell. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}
