import { writeCardFiles } from "@hotcorner/cards";
import * as schemas from "@hotcorner/protocol/schemas";
import type { Request, Router } from "express";
import { z } from "zod";
import { bearer, read, sender, type RouteParts } from "./requests";

const unparsed = z.instanceof(Uint8Array);

export function addClubRoutes(api: Router, parts: RouteParts): void {
  const { clubs, managers } = parts;
  const { uploads } = clubs;
  const asker = async (request: Request): Promise<string> => (await managers.require(bearer(request))).managerId;
  api.get("/clubs", async (request, response) => {
    const { q, limit } = read(schemas.clubSearch, request.query);
    response.json(await clubs.search(q, limit));
  });
  api.post("/clubs", async (request, response) => {
    const manager = await sender(parts, request);
    response.status(201).json(await uploads.upload(read(unparsed, request.body), manager?.managerId));
  });
  api.post("/clubs/preview", async (request, response) => {
    response.json(await uploads.preview(read(unparsed, request.body)));
  });
  api.get("/me/clubs", async (request, response) => {
    response.json({ clubs: await uploads.listOf(await asker(request)) });
  });
  api.put("/me/clubs/:id", async (request, response) => {
    response.json({ club: await uploads.list(await asker(request), request.params.id) });
  });
  api.patch("/me/clubs/:id", async (request, response) => {
    const managerId = await asker(request);
    const { name } = read(schemas.renameClub, request.body);
    response.json({ club: await uploads.rename(managerId, request.params.id, name) });
  });
  api.delete("/me/clubs/:id", async (request, response) => {
    await uploads.unlist(await asker(request), request.params.id);
    response.json({});
  });
  api.get("/clubs/:id", async (request, response) => {
    response.json(await clubs.withStatistics(request.params.id));
  });
  api.get("/seasons", async (_request, response) => {
    response.json(await clubs.seasons());
  });
  api.get("/seasons/:year", async (request, response) => {
    response.json(await clubs.ofSeason(read(schemas.season, request.params).year));
  });
  api.get("/players", async (request, response) => {
    const { q, limit } = read(schemas.playerSearch, request.query);
    response.json(await clubs.searchPlayers(q, limit));
  });
  api.get("/players/:id", async (request, response) => {
    response.json(await clubs.player(request.params.id));
  });
  for (const file of ["batters", "pitchers"] as const) {
    api.get(`/clubs/:id/${file}.csv`, async (request, response) => {
      const club = await clubs.club(request.params.id, "show");
      response.attachment(`${club.id}-${file}.csv`).send(writeCardFiles(club)[file]);
    });
  }
}
