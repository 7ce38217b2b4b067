import { writeCardFiles } from "@hotcorner/cards";
import type { NewGameRequest } from "@hotcorner/protocol";
import * as schemas from "@hotcorner/protocol/schemas";
import { chooseSwitches, type BySide, type Club } from "@hotcorner/rules";
import { writeLog } from "@hotcorner/scorebook";
import { json, Router } from "express";
import type { ZodType } from "zod";
import type { Clubs } from "../clubs/clubs";
import { lobby, myGames } from "../games/lobby";
import { claimSeat } from "../games/moves";
import { offerGame } from "../games/opening";
import type { Rooms } from "../games/rooms";
import { forkGame, rematch } from "../games/sequels";
import { summaryOf } from "../games/summary";
import type { Guards } from "../limits/guards";
import { LIMITS } from "../limits/limits";
import { accepted, Refusal } from "../refusal";
import { SeriesDesk } from "../series/series";

function read<T>(schema: ZodType<T>, input: unknown): T {
  if (input === undefined) throw new Refusal("malformed", "Send a JSON body, as Content-Type application/json.");
  return accepted(schemas.parse(schema, input)).value;
}

async function clubsOf(clubs: Clubs, { visitor, home }: NewGameRequest): Promise<BySide<Club>> {
  return { visitor: await clubs.club(visitor), home: await clubs.club(home) };
}

function addClubRoutes(api: Router, clubs: Clubs): void {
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
  for (const file of ["batters", "pitchers"] as const) {
    api.get(`/clubs/:id/${file}.csv`, async (request, response) => {
      const club = await clubs.club(request.params.id);
      response.attachment(`${club.id}-${file}.csv`).send(writeCardFiles(club)[file]);
    });
  }
}

function addGameRoutes(api: Router, rooms: Rooms, clubs: Clubs): void {
  api.post("/games", async (request, response) => {
    const body = read(schemas.newGame, request.body);
    const playing = await clubsOf(clubs, body);
    const { switches } = accepted(chooseSwitches(body.rules ?? {}, playing.home));
    response.status(201).json(await offerGame(rooms, { clubs: playing, switches }, body));
  });
  api.get("/games/:id", async (request, response) => {
    const game = await rooms.read(request.params.id);
    response.json(summaryOf(game.created, game));
  });
  api.get("/games/:id/events", async (request, response) => {
    response.json({ events: (await rooms.read(request.params.id)).events });
  });
  api.get("/games/:id/log.jsonl", async (request, response) => {
    const { id, events } = await rooms.read(request.params.id);
    response.attachment(`${id}.jsonl`).type("application/jsonl").send(writeLog(events));
  });
  api.post("/games/:id/seats", async (request, response) => {
    const body = read(schemas.takeSeat, request.body);
    response
      .status(201)
      .json(await rooms.run(request.params.id, (room) => room.write((draft) => claimSeat(draft, body))));
  });
  api.post("/games/:id/rematch", async (request, response) => {
    response.status(201).json(await rematch(rooms, request.params.id, read(schemas.rematch, request.body)));
  });
  api.post("/games/:id/forks", async (request, response) => {
    response.status(201).json(await forkGame(rooms, request.params.id, read(schemas.fork, request.body)));
  });
  api.get("/lobby", async (_request, response) => {
    response.json(await lobby(rooms));
  });
  api.post("/my-games", async (request, response) => {
    response.json({ games: await myGames(rooms, read(schemas.myGames, request.body).seats) });
  });
}

function addSeriesRoutes(api: Router, desk: SeriesDesk, clubs: Clubs): void {
  api.post("/series", async (request, response) => {
    const body = read(schemas.newSeries, request.body);
    response.status(201).json(await desk.create(await clubsOf(clubs, body), body));
  });
  api.get("/series/:id", async (request, response) => {
    response.json(await desk.view(request.params.id));
  });
  api.post("/series/:id/seats", async (request, response) => {
    response.status(201).json(await desk.claim(request.params.id, read(schemas.takeSeat, request.body)));
  });
  api.post("/series/:id/my-seat", async (request, response) => {
    response.json({ seat: await desk.seatOf(request.params.id, read(schemas.seatCredential, request.body).token) });
  });
}

/** Everything under /api. */
export function apiRoutes(rooms: Rooms, clubs: Clubs, guards: Guards): Router {
  const api = Router();
  api.use((_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  api.post(["/games", "/series", "/games/:id/rematch", "/games/:id/forks"], guards.newGame);
  api.post("/clubs", guards.upload, json({ limit: LIMITS.uploadBytes }));
  api.use(json({ limit: LIMITS.messageBytes }));
  addClubRoutes(api, clubs);
  addGameRoutes(api, rooms, clubs);
  addSeriesRoutes(api, new SeriesDesk(rooms), clubs);
  return api;
}
