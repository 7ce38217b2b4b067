import * as schemas from "@hotcorner/protocol/schemas";
import type { Router } from "express";
import { Series } from "../competitions/series";
import { seriesView } from "../competitions/series-view";
import { Refusal } from "../errors/refusal";
import { clubsOf, read, readForSeat, sender, type RouteParts } from "./requests";

export function addSeriesRoutes(api: Router, parts: RouteParts): void {
  const { competitions, games, seats } = parts;
  const series = new Series(competitions, games, seats);
  api.post("/series", async (request, response) => {
    const manager = await sender(parts, request);
    const body = read(schemas.newSeries, request.body);
    response.status(201).json(await series.create(await clubsOf(parts, body), body, manager));
  });
  api.get("/series/:id", async (request, response) => {
    response.json(await seriesView(competitions, request.params.id));
  });
  api.post("/series/:id/seats", async (request, response) => {
    const manager = await sender(parts, request);
    response.status(201).json(await series.takeSeat(request.params.id, read(schemas.takeSeat, request.body), manager));
  });
  api.post("/series/:id/my-seat", async (request, response) => {
    const credential = await readForSeat(parts, schemas.seatCredential, request);
    const { byKey: _, ...held } = await seats.open((await competitions.read(request.params.id)).id, credential);
    response.json(held);
  });
  api.post("/series/:id/invite", async (request, response) => {
    const credential = await readForSeat(parts, schemas.seatCredential, request);
    const { id, state } = await competitions.read(request.params.id);
    const invite = await seats.inviteAgain(id, credential);
    if (state.ended) throw new Refusal("game_over", "The series has been called off.");
    response.json({ invite });
  });
  api.post("/series/:id/call-off", async (request, response) => {
    response.json(await series.callOff(request.params.id, await readForSeat(parts, schemas.callOff, request)));
  });
}
