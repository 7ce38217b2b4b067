import type { GameEvent } from "@hotcorner/rules";
import { retrosheetFiles } from "@hotcorner/retrosheet";
import { csvFiles, fileStem, logFiles, type ExportFormat } from "@hotcorner/scorebook/export";
import { Zip, ZipPassThrough } from "fflate";

/** Stored rather than deflated: the files are small, and the compressor is not. */
function zipped(files: ReadonlyMap<string, string>): BlobPart[] {
  const chunks: BlobPart[] = [];
  const zip = new Zip((_error, chunk) => chunks.push(chunk as Uint8Array<ArrayBuffer>));
  for (const [name, text] of files) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(new TextEncoder().encode(text), true);
  }
  zip.end();
  return chunks;
}

/** Saves the log itself, or a zip of the several files that another format has. */
export function download(log: readonly GameEvent[], format: ExportFormat): void {
  const files = { retrosheet: retrosheetFiles, csv: csvFiles, jsonl: logFiles }[format]([log]);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(format === "jsonl" ? [...files.values()] : zipped(files)));
  link.download = `${fileStem(log)}${format === "jsonl" ? ".jsonl" : `-${format}.zip`}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
