// The service worker. It shows push notices and does nothing else, so no page is ever served from a stale cache.
import type { PushNotice } from "@hotcorner/protocol";

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
}

/** The little that is used of a service worker's scope, whose own types cannot be loaded beside a page's. */
interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  onpush: (event: Extendable & { readonly data: { json(): PushNotice } }) => void;
  onnotificationclick: (event: Extendable & { readonly notification: Notification }) => void;
}

const scope = self as unknown as Scope;

/** One notice stands for each page. A tag would replace the last in silence, so that one is closed instead. */
async function show({ title, body, path }: PushNotice): Promise<void> {
  for (const earlier of await scope.registration.getNotifications()) if (earlier.data === path) earlier.close();
  await scope.registration.showNotification(title, { body, data: path, icon: "/icon-192.png" });
}

async function open(path: string): Promise<unknown> {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? scope.clients.openWindow(path);
}

scope.onpush = (event): void => event.waitUntil(show(event.data.json()));
scope.onnotificationclick = (event): void => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
};
