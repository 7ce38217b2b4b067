/** What came of a post. `gone` means that the address must not be used again; `waitMs` is what the service asked for. */
export interface Posted {
  readonly outcome: "sent" | "refused" | "gone" | "retry";
  readonly status?: number;
  readonly waitMs?: number;
}

function outcomeOf(status: number): Posted["outcome"] {
  if (status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  return status === 408 || status === 429 || status >= 500 ? "retry" : "refused";
}

/** Retry-After is seconds or a date. Discord also says when a success has used the last of its allowance. */
function waitMsIn(headers: Headers, now: number): number {
  const spent = headers.get("x-ratelimit-remaining") === "0";
  const asked = headers.get("retry-after") ?? (spent ? headers.get("x-ratelimit-reset-after") : null) ?? "";
  return 1000 * Number(asked) || (asked.includes("GMT") && Date.parse(asked) - now) || 0;
}

/** Never rejects, since an error might quote the address. A redirect is a refusal: it could lead anywhere. */
export async function post(url: URL, request: RequestInit, now: () => number): Promise<Posted> {
  try {
    const { status, headers, body } = await fetch(url, { ...request, method: "POST", redirect: "manual" });
    await body?.cancel();
    return { outcome: outcomeOf(status), status, waitMs: waitMsIn(headers, now()) };
  } catch {
    return { outcome: "retry" };
  }
}
