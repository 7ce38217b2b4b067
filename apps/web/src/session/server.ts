import type { Reply } from "@hotcorner/protocol";
import { Api } from "@hotcorner/protocol/api";

export const api = new Api();

/** One of the site's own files. */
export async function fetchText(path: string): Promise<Reply<{ readonly text: string }>> {
  const text = await fetch(path)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text !== null) return { ok: true, text };
  return { ok: false, error: { code: "unavailable", message: "The server cannot be reached." } };
}
