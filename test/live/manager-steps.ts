import { Api, FeedClient } from "@hotcorner/protocol";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../operations/viewer";
import { ok, type Server } from "./ballpark";

export async function newManager(server: Server, name: string) {
  const manager = ok(await server.api.createManager({ name }));
  return { ...manager, api: new Api(server.url, manager.key) };
}

/** Follows one feed until the test ends. `shows` waits until what it last said matches. */
export function follow(server: Pick<Server, "url">, start: (client: FeedClient, listener: (reply) => void) => unknown) {
  const client = new FeedClient(server.url);
  onTestFinished(() => client.close());
  const replies = [];
  start(client, (reply) => replies.push(reply));
  return {
    client,
    replies,
    shows: (expected: object) => eventually(() => expect(replies.at(-1)).toMatchObject(expected)),
  };
}

export const followMe = (server: Pick<Server, "url">, key: string) =>
  follow(server, (client, listener) => client.me(key, listener));
