import type { GameEvent } from "@hotcorner/rules";
import type { Totals } from "@hotcorner/scorebook";
import { MATCH } from "../operations/viewer";
import { NEVER, ok, openTab, type Server } from "./ballpark";

export async function startSeries(server: Server, settings: object = {}) {
  const request = { ...MATCH, seat: "home", length: { bestOf: 3 }, ...settings } as const;
  const { seriesId, token, invite } = ok(await server.api.createSeries(request));
  const tokens = [token];
  if (invite) tokens.push(ok(await server.api.takeSeriesSeat(seriesId, { invite, name: "Visitor" })).token);
  const view = async () => ok(await server.api.series<Totals>(seriesId));
  const logs: (readonly GameEvent[])[] = [];
  async function sitDown() {
    const { currentGameId } = await view();
    return Promise.all(tokens.map((each) => openTab(server, currentGameId!, each, NEVER)));
  }
  return {
    seriesId,
    tokens,
    logs,
    view,
    sitDown,
    async playGame() {
      const tabs = await sitDown();
      const [log] = await Promise.all(tabs.map((tab) => tab.playOut()));
      for (const tab of tabs) tab.close();
      logs.push(log);
      return log;
    },
  };
}
