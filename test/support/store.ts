import { createLog, systemEnvironment } from "@hotcorner/server";
import { openStore } from "../../apps/server/src/storage/open-store";
import type { Store } from "../../apps/server/src/store/store";

export const ENVIRONMENT = systemEnvironment(createLog("error"));

/** A data folder can be opened only while its server is stopped. */
export function storeAt({ data, databaseUrl }: { data: string; databaseUrl?: string }) {
  return openStore({ data, databaseUrl }, ENVIRONMENT);
}

export async function withStore<T>(place: Parameters<typeof storeAt>[0], use: (store: Store) => Promise<T>) {
  const store = await storeAt(place);
  return use(store).finally(() => store.database.close());
}
