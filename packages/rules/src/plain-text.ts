export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

/** As a name is typed in a hurry, so that "pena" matches Peña, and "oneill" O'Neill. */
export function plainSpelling(text: string): string {
  return withoutAccents(text).replace(/['’.]/g, "").toLowerCase();
}
