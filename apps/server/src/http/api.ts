import { json, raw, Router } from "express";
import { Refusal } from "../errors/refusal";
import type { Guards } from "../limits/guards";
import { isOversize, sizeLimit } from "../limits/message-size";
import { addClubRoutes } from "./club-routes";
import { addGameRoutes } from "./game-routes";
import { addLeagueRoutes } from "./league-routes";
import { addHistoryRoutes } from "./history-routes";
import { addManagerRoutes } from "./manager-routes";
import { addNoticeRoutes } from "./notice-routes";
import type { RouteParts } from "./requests";
import { addSeriesRoutes } from "./series-routes";

/** Everything under /api. */
export function apiRoutes(parts: RouteParts, guards: Guards): Router {
  const { limits } = parts.games.services;
  const api = Router();
  api.use((_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  api.post("/leagues", guards.newLeague);
  api.post("/leagues/:id/chat", guards.leagueChat);
  api.post("/leagues/:id/discord", guards.webhook);
  api.post(["/games", "/series", "/games/:id/rematch", "/games/:id/forks", "/history/:id/forks"], guards.newGame);
  api.post("/managers", guards.newManager);
  // Left for a worker to parse: this much JSON, deeply nested, would hold up every game.
  api.post(["/clubs", "/clubs/preview"], guards.upload, raw({ type: "json", limit: limits.uploadBytes }));
  api.patch("/me/clubs/:id", guards.upload);
  const verify = (_request: unknown, _response: unknown, body: Buffer): void => {
    if (isOversize(body.toString(), limits)) throw new Refusal("too_large", sizeLimit(limits));
  };
  api.use(json({ limit: limits.messageBytes, verify }));
  for (const addRoutes of [addClubRoutes, addGameRoutes, addSeriesRoutes, addManagerRoutes, addNoticeRoutes])
    addRoutes(api, parts);
  addLeagueRoutes(api, parts, guards);
  addHistoryRoutes(api, parts);
  return api;
}
