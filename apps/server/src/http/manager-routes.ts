import * as schemas from "@hotcorner/protocol/schemas";
import type { Request, Router } from "express";
import type { Manager } from "../managers/managers";
import { me, pastGames } from "../notices/my-games";
import { bearer, read, type RouteParts } from "./requests";

export function addManagerRoutes(api: Router, { managers, games }: RouteParts): void {
  const { store } = games.services;
  const asker = (request: Request): Promise<Manager> => managers.require(bearer(request));
  api.post("/managers", async (request, response) => {
    response.status(201).json(await managers.create(read(schemas.newManager, request.body)));
  });
  api.get("/me", async (request, response) => {
    response.json(await me(store, await asker(request)));
  });
  api.patch("/me", async (request, response) => {
    const manager = await asker(request);
    const { name } = read(schemas.rename, request.body);
    await managers.rename(manager, name);
    response.json({ name });
  });
  api.get("/me/games", async (request, response) => {
    const { managerId } = await asker(request);
    response.json(await pastGames(store, managerId, read(schemas.pastGames, request.query).before));
  });
  api.get("/me/keys", async (request, response) => {
    response.json({ keys: await managers.keys(await asker(request)) });
  });
  api.post("/me/keys", async (request, response) => {
    response.status(201).json(await managers.addKey(await asker(request), read(schemas.newKey, request.body ?? {})));
  });
  api.delete("/me/keys/:keyId", async (request, response) => {
    await managers.revokeKey(await asker(request), request.params.keyId);
    response.json({});
  });
  api.post("/me/seats", async (request, response) => {
    response.json(await managers.adopt(await asker(request), read(schemas.adopt, request.body).seats));
  });
  api.post("/me/merge", async (request, response) => {
    await managers.merge(await asker(request), read(schemas.merge, request.body).key);
    response.json({});
  });
}
