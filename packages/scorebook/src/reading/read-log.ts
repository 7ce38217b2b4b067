import { numberingFault } from "../verify/order";
import { parseLog, type ParsedLog, type Unreadable } from "./log-file";
import { firstMisfit } from "../verify/misfit";

export { parseLog };

/** A saved log that every view can read: whole so far, though the game need not be over. */
export function readLog(file: string | Uint8Array): ParsedLog | Unreadable {
  const parsed = parseLog(file);
  if (!parsed.ok) return parsed;
  const { log, lines } = parsed;
  const gap = numberingFault(log);
  const misfit = firstMisfit(log.slice(0, gap ? gap.seq - 1 : undefined));
  if (misfit) {
    const { index, reason } = misfit;
    const message = `event ${index + 1} (${log[index]?.type.slice(0, 30)}) cannot be read: ${reason}`;
    return { ok: false, line: lines[index] as number, message };
  }
  return gap ? { ok: false, line: lines[gap.seq - 1] as number, message: gap.message } : parsed;
}
