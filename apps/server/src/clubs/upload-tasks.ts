import { readCardFiles, type CardFile, type CardFilesResult } from "@hotcorner/cards";
import type { Reply, UploadedFile } from "@hotcorner/protocol";
import { parse, upload } from "@hotcorner/protocol/schemas";

function decoded({ name, base64 }: UploadedFile): CardFile {
  return { name, bytes: Buffer.from(base64, "base64") };
}

/** Takes the request's JSON as it came. */
export async function readUpload(body: Uint8Array): Promise<Reply<{ readonly read: CardFilesResult }>> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(body));
  } catch {
    return { ok: false, error: { code: "malformed", message: "The body is not a JSON object in UTF-8." } };
  }
  const request = parse(upload, json);
  if (!request.ok) return request;
  const { batters, pitchers, name } = request.value;
  return { ok: true, read: await readCardFiles(decoded(batters), pitchers && decoded(pitchers), name) };
}
