import chardet from "chardet";
import iconv from "iconv-lite";

/** chardet would spend seconds on each of Lahman's tables, so it gets this much, from where ASCII first runs out. */
const SAMPLE = { before: 1 << 10, length: 1 << 16 };

/** The encoding that chardet names. Null for the few that iconv-lite does not read. */
export function encodingOf(bytes: Uint8Array): iconv.Encoding | null {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE.before);
  const encoding = chardet.detect(bytes.subarray(start, start + SAMPLE.length)) ?? "";
  return iconv.encodingExists(encoding) ? encoding : null;
}

export function decodeText(bytes: Uint8Array): string | null {
  const encoding = encodingOf(bytes);
  return encoding && iconv.decode(bytes, encoding);
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** An .xls file, or any workbook that has a password. */
export function isOldWorkbook(bytes: Uint8Array): boolean {
  return bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;
}
