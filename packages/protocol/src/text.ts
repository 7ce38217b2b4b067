export const NAME_LENGTH = 40;
export const CHAT_LENGTH = 500;

/** Control characters and halves of surrogate pairs would not survive every database and terminal. */
export const PRINTABLE = /^[^\p{Cc}\p{Cs}]*$/u;

/** True if nothing would show: only spaces, zero-width characters, fillers, lone accents or the blank Braille cell. */
export function isBlank(text: string): boolean {
  return !/[^\s\p{Z}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** Whether a server would take it as a name. */
export function isName(text: string): boolean {
  const name = text.trim();
  return !isBlank(name) && name.length <= NAME_LENGTH && PRINTABLE.test(name);
}
