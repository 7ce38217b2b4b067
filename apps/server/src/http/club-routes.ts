import { writeCardFiles } from "@hotcorner/cards";
import * as schemas from "@hotcorner/protocol/schemas";
import type { Router } from "express";
import { read, type RouteParts } from "./requests";

export function addClubRoutes(api: Router, { clubs }: RouteParts): void {
  api.get("/clubs", async (request, response) => {
    const { q, limit } = read(schemas.clubSearch, request.query);
    response.json(await clubs.search(q, limit));
  });
  api.post("/clubs", async (request, response) => {
    response.status(201).json({ club: await clubs.upload(read(schemas.upload, request.body)) });
  });
  api.get("/clubs/:id", async (request, response) => {
    response.json(await clubs.withStatistics(request.params.id));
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
      const club = await clubs.club(request.params.id);
      response.attachment(`${club.id}-${file}.csv`).send(writeCardFiles(club)[file]);
    });
  }
}
