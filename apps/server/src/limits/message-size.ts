import type { Limits } from "../runtime/limits";

/** Told without parsing: each list or object costs the parser as much as hundreds of plain bytes. */
export function isOversize(json: string, { messageBytes, messageBrackets }: Limits): boolean {
  if (json.length <= messageBrackets) return false;
  return Buffer.byteLength(json) > messageBytes || json.split(/[[{]/, messageBrackets + 2).length > messageBrackets + 1;
}

export function sizeLimit({ messageBytes, messageBrackets }: Limits): string {
  return `A message may hold at most ${messageBytes} bytes, and ${messageBrackets} lists and objects.`;
}
