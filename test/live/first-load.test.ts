import { GameClient } from "@hotcorner/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { RATES } from "../../apps/server/src/runtime/limits";
import { dial, eventually, MATCH } from "../operations/viewer";
import { ok } from "./ballpark";
import { serveInStillTime } from "./still-time";

test("a client that is turned away while it fetches the log connects once there is room", async () => {
  const { api, url } = await serveInStillTime({ rateLimit: true, rates: { ...RATES, connections: 1 } });
  const { gameId } = ok(await api.createGame(MATCH));
  const log = Response.json(ok(await api.events(gameId)));
  const other = await dial(url);
  let arrive;
  const slowFetch = vi.spyOn(globalThis, "fetch").mockReturnValueOnce(new Promise((resolve) => (arrive = resolve)));
  const client = new GameClient({ url, gameId });
  onTestFinished(() => (client.close(), slowFetch.mockRestore()));
  const refused = await new Promise((resolve) => client.socket.once("connect_error", resolve));
  expect(refused).toMatchObject({ data: { code: "rate_limited" } });
  arrive(log);
  other.close();
  await eventually(() => expect(client.view.connection).toBe("live"));
});
