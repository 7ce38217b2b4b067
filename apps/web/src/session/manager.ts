import { Api, isBlank, isName, type Reply } from "@hotcorner/protocol";
import { sendRetryable } from "./request-ids";
import { api } from "./server";
import * as z from "zod/mini";
import { isUnsaved, recall, recallList, remember, watchOtherTabs } from "./storage";

const KEY = "key.v1";
const REFUSED_KEYS = "refusedKeys.v1";
/** What is in the name field, and what the server last called him. */
const TYPED_NAME = "name";
const SAVED_NAME = "savedName";

/** The name of a manager who has not given one. */
const UNNAMED = "Manager";

const listeners = new Set<() => void>();
/** What he has typed, while it is something that would be refused. It is not stored, and so goes with a reload. */
let unfitName: string | null = null;
let creating: Promise<Reply> | null = null;

/** Null until this browser has a manager. */
export function myKey(): string | null {
  return recall(KEY);
}

/** The routes, asked as this browser's manager. */
export function myApi(): Api {
  return new Api("", myKey() ?? undefined);
}

/** Whether the browser refuses to store the key, so that a reload would lose it. */
export function keyIsUnsaved(): boolean {
  return myKey() !== null && isUnsaved(KEY);
}

/** Calls back when this tab or another changes the key. */
export function watchKey(changed: () => void): void {
  listeners.add(changed);
  watchOtherTabs(KEY, changed);
}

export function setKey(key: string | null): void {
  remember(KEY, key);
  for (const changed of listeners) changed();
}

export function refusedKeys(): string[] {
  return recallList(REFUSED_KEYS, z.object({ key: z.string() })).map(({ key }) => key);
}

export function setRefusedKeys(keys: readonly string[]): void {
  remember(REFUSED_KEYS, JSON.stringify([...new Set(keys)].map((key) => ({ key }))));
}

/** A refused key is kept, because the server may only have been started on the wrong data. */
export function setKeyAside(key: string): void {
  if (key !== myKey()) return;
  setRefusedKeys([key, ...refusedKeys()]);
  setKey(null);
}

/** For a key that he has revoked himself. */
export function forgetKey(key: string): void {
  setRefusedKeys(refusedKeys().filter((other) => other !== key));
  if (key === myKey()) setKey(null);
}

export function myName(): string {
  return unfitName ?? recall(TYPED_NAME) ?? "";
}

export function setMyName(name: string): void {
  unfitName = name === "" || isName(name) ? null : name;
  if (unfitName === null) remember(TYPED_NAME, name);
}

/** Takes the name that the server gives. What he is typing is replaced only if that name is news. */
export function noteSavedName(name: string): void {
  if (name === recall(SAVED_NAME)) return;
  remember(SAVED_NAME, name);
  if (name !== UNNAMED) setMyName(name);
}

async function createManager(): Promise<Reply> {
  const name = isBlank(myName()) ? UNNAMED : myName().trim();
  const reply = await sendRetryable({ name }, ({ requestId }) => api.createManager({ name, requestId }));
  // Another tab may have made one meanwhile, and given him seats.
  if (!reply.ok || myKey()) return reply;
  remember(SAVED_NAME, name);
  setKey(reply.key);
  return reply;
}

/** Makes a manager if this browser has none. */
export async function ensureManager(): Promise<Reply> {
  if (myKey()) return { ok: true };
  return (creating ??= createManager().finally(() => (creating = null)));
}

/** Sends a request as this browser's manager, who is first made, or renamed, from the name field. */
export async function asManager<Body>(send: (api: Api) => Promise<Reply<Body>>): Promise<Reply<Body>> {
  const typed = myName();
  if (typed && isBlank(typed)) {
    return { ok: false, error: { code: "malformed", message: "A name needs at least one visible character." } };
  }
  const made = await ensureManager();
  if (!made.ok) return made;
  const [key, keyed, name] = [myKey(), myApi(), typed.trim()];
  const renamed = name && name !== recall(SAVED_NAME) ? await keyed.rename(name) : null;
  if (renamed?.ok) noteSavedName(renamed.name);
  const reply = renamed?.ok === false ? renamed : await send(keyed);
  if (key && !reply.ok && reply.error.code === "bad_key") setKeyAside(key);
  return reply;
}
