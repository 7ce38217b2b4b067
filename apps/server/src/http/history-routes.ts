import * as schemas from "@hotcorner/protocol/schemas";
import type { Router } from "express";
import { read, sender, type RouteParts } from "./requests";

export function addHistoryRoutes(api: Router, parts: RouteParts): void {
  const { realGames } = parts;
  api.get("/history", async (_request, response) => {
    response.json(await realGames.shelf());
  });
  api.get("/history/seasons/:year", async (request, response) => {
    const { year, ...query } = read(schemas.realSeason, { ...request.query, ...request.params });
    response.json(await realGames.season(year, query));
  });
  api.get("/history/:gameId", async (request, response) => {
    response.json(await realGames.game(request.params.gameId));
  });
  api.post("/history/:gameId/forks", async (request, response) => {
    const manager = await sender(parts, request);
    const body = read(schemas.takeOver, request.body);
    response.status(201).json(await realGames.takeOver(request.params.gameId, body, manager));
  });
}
