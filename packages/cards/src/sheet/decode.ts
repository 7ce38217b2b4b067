import chardet from "chardet";
import iconv from "iconv-lite";

/** chardet would spend seconds on each of Lahman's tables, so it gets this much, from where ASCII first runs out. */
const SAMPLE = { before: 1 << 10, length: 1 << 16 };

/** A file's text, in the encoding that chardet names. Null for the few that iconv-lite does not read. */
export function decodeText(bytes: Uint8Array): string | null {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE.before);
  const encoding = chardet.detect(bytes.subarray(start, start + SAMPLE.length)) ?? "";
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : null;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return isZip(bytes) || (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11);
}
