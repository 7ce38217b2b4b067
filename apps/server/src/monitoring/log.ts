import { type DestinationStream, type Logger, pino } from "pino";
import { isFault } from "../errors/store-error";

const PRIVATE_FIELDS = [
  "token",
  "invite",
  "secret",
  "secrets",
  "claimId",
  "requestId",
  "key",
  "authorization",
  "cookie",
];
const OUTAGE_QUIET_MS = 10_000;

/** Libraries hang rows, request bodies and connection settings on their errors, so only the plain facts are kept. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code } = error as { code?: unknown };
  // A JSON parser's message quotes its input.
  if (error instanceof SyntaxError) return { type: error.name, code };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { type: error.name, message: error.message, code, stack: error.stack, cause };
}

function standardError(): DestinationStream {
  // A full disk or a closed pipe costs log lines, not the server.
  return process.stderr.on("error", () => undefined);
}

/** One JSON object a line. */
export function createLog(level: string = "info", destination?: DestinationStream): Logger {
  let outageAt = -Infinity;
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: {
        logMethod(args, method) {
          // An outage fails every command, and a line for each would bury the cause or fill the disk further.
          if (isFault((args[0] as { err?: unknown } | undefined)?.err, "unavailable")) {
            if (performance.now() - outageAt < OUTAGE_QUIET_MS) return;
            outageAt = performance.now();
          }
          // Given no message, pino would copy the error's own, past the serializer.
          method.apply(this, args.length === 1 && typeof args[0] === "object" ? [args[0], "a fault"] : args);
        },
      },
      serializers: { err: describeError },
      redact: PRIVATE_FIELDS.flatMap((field) => [field, `*.${field}`]),
    },
    destination ?? standardError(),
  );
}
