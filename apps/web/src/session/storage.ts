import type * as z from "zod/mini";

const PREFIX = "hotcorner.";

/** What every tab of this browser shares, or what one tab keeps to itself. */
type StorageArea = "localStorage" | "sessionStorage";

/** What the browser refused to store (private windows, a full quota). It lasts until the page is reloaded. */
const unsaved = new Map<string, string | null>();

export function recall(key: string, area: StorageArea = "localStorage"): string | null {
  const held = unsaved.get(key);
  if (held !== undefined) return held;
  try {
    return globalThis[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key: string, value: string | null, area: StorageArea = "localStorage"): void {
  try {
    if (value === null) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether this will be lost when the page is reloaded. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** A stored list, without whatever in it is damaged. */
export function recallList<T>(key: string, item: z.ZodMiniType<T>, area: StorageArea = "localStorage"): T[] {
  try {
    const list = JSON.parse(recall(key, area) ?? "[]") as unknown[];
    return list.flatMap((each) => item.safeParse(each).data ?? []);
  } catch {
    return [];
  }
}

/** Calls back when another tab changes this, or clears everything. */
export function watchOtherTabs(key: string, changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key || event.key === null) changed();
  });
}
