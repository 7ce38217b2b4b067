import { dealGame } from "@hotcorner/cards";
import * as schemas from "@hotcorner/protocol/schemas";
import { writeLog } from "@hotcorner/scorebook";
import type { Router } from "express";
import { accepted } from "../errors/refusal";
import { forkGame } from "../games/fork";
import { offerGame } from "../games/opening";
import { cancelRematch, rematch } from "../games/rematch";
import { requireUnfinished, takeSeat } from "../games/seating";
import { lobby } from "../notices/lobby";
import { gamesOfSeats } from "../notices/my-games";
import { clubsOf, read, readForSeat, sender, type RouteParts } from "./requests";

export function addGameRoutes(api: Router, parts: RouteParts): void {
  const { games, seats } = parts;
  api.post("/games", async (request, response) => {
    const manager = await sender(parts, request);
    const body = read(schemas.newGame, request.body);
    const { deal } = accepted(dealGame(await clubsOf(parts, body), body.rules ?? {}));
    const chosen = { season: body.rules?.season, park: body.rules?.park };
    response.status(201).json(await offerGame(games, { matchup: deal, chosen }, body, manager));
  });
  api.get("/games/:id", async (request, response) => {
    response.json((await games.read(request.params.id)).summary);
  });
  api.get("/games/:id/events", async (request, response) => {
    response.json({ events: (await games.read(request.params.id)).events });
  });
  api.get("/games/:id/log.jsonl", async (request, response) => {
    const { id, events } = await games.read(request.params.id);
    response.attachment(`${id}.jsonl`).type("application/jsonl").send(writeLog(events));
  });
  api.post("/games/:id/seats", async (request, response) => {
    const manager = await sender(parts, request);
    const body = read(schemas.takeSeat, request.body);
    const { id, secrets } = await games.read(request.params.id);
    const terms = { what: "game", needsInvite: secrets.options.opponent !== "anyone" } as const;
    const seat = await seats.take(id, terms, body, manager, (taken, name) =>
      games.run(id, (game) => game.write((edit) => takeSeat(edit, taken, name, body.nonce))),
    );
    response.status(201).json(seat);
  });
  api.post("/games/:id/my-seat", async (request, response) => {
    const credential = await readForSeat(parts, schemas.seatCredential, request);
    const { byKey: _, ...held } = await seats.open((await games.read(request.params.id)).id, credential);
    response.json(held);
  });
  api.post("/games/:id/invite", async (request, response) => {
    const credential = await readForSeat(parts, schemas.seatCredential, request);
    const game = await games.read(request.params.id);
    const invite = await seats.inviteAgain(game.id, credential);
    requireUnfinished(game);
    response.json({ invite });
  });
  api.post("/games/:id/rematch", async (request, response) => {
    const body = await readForSeat(parts, schemas.rematch, request);
    response.status(201).json(await rematch(games, seats, request.params.id, body));
  });
  api.post("/games/:id/rematch/cancel", async (request, response) => {
    await cancelRematch(games, seats, request.params.id, await readForSeat(parts, schemas.seatCredential, request));
    response.json({});
  });
  api.post("/games/:id/forks", async (request, response) => {
    const manager = await sender(parts, request);
    response.status(201).json(await forkGame(games, request.params.id, read(schemas.fork, request.body), manager));
  });
  api.get("/lobby", async (_request, response) => {
    response.json(await lobby(games));
  });
  api.post("/my-games", async (request, response) => {
    response.json({ games: await gamesOfSeats(games.services.store, read(schemas.myGames, request.body).seats) });
  });
}
