import { clubOf, draftView, playerView, seasonsView, teamView, transactionsView } from "@hotcorner/competition";
import * as schemas from "@hotcorner/protocol/schemas";
import type { Request, Response, Router } from "express";
import { Refusal } from "../errors/refusal";
import { leagueChat, say } from "../leagues/chat";
import { giveCommand } from "../leagues/commands";
import { createLeague } from "../leagues/creation";
import { Downloads } from "../leagues/downloads";
import type { HostedLeague } from "../leagues/hosted-league";
import { placeOf } from "../leagues/private-commands";
import {
  clockMs,
  inSeason,
  leagueJson,
  readSettled,
  requireLeague,
  scheduleJson,
  storedParts,
} from "../leagues/reading";
import { invitedTeam, takeTeam } from "../leagues/seating";
import type { Guards } from "../limits/guards";
import type { Manager } from "../managers/managers";
import { bearer, read, type RouteParts } from "./requests";

type AboutLeague = Request<{ id: string }>;

function found<View>(view: View | null, what: string): View {
  if (view === null) throw new Refusal("not_found", `This league has no such ${what}.`);
  return view;
}

function sendJson(response: Response, text: string | undefined): void {
  response.type("json").send(text);
}

function addWrites(api: Router, { leagues, managers, seats, clubs }: RouteParts, guards: Guards): void {
  const sender = (request: Request): Promise<Manager> => managers.require(bearer(request));
  api.post("/leagues", async (request, response) => {
    const manager = await sender(request);
    response.status(201).json(await createLeague(leagues, clubs, read(schemas.newLeague, request.body), manager));
  });
  api.post("/leagues/:id/invite", async ({ params: { id }, body }, response) => {
    const { invite } = read(schemas.leagueInvite, body);
    await requireLeague(leagues.services, id);
    response.json({ teamId: invitedTeam(await seats.of(id), invite) });
  });
  api.post("/leagues/:id/seats", async (request, response) => {
    const manager = await sender(request);
    const body = read(schemas.takeTeam, request.body);
    const { id } = await leagues.read(request.params.id);
    const { seat } = await seats.take(id, { what: "league", needsInvite: true }, body, manager, (taken, name) =>
      leagues.write(id, (edit) => takeTeam(edit, taken, name, body.invite)),
    );
    response.status(201).json({ teamId: seat });
  });
  api.post("/leagues/:id/commands", async (request, response) => {
    const { managerId } = await sender(request);
    const body = read(schemas.leagueCommand, request.body);
    const meter = (games: number): Promise<void> => guards.simulation(request, games);
    response.json(await giveCommand(leagues, request.params.id, body, { managerId, meter }));
  });
  api.post("/leagues/:id/chat", async (request, response) => {
    const { managerId } = await sender(request);
    const { text } = read(schemas.leagueChat, request.body);
    await say(await leagues.read(request.params.id), managerId, text);
    response.status(201).json({});
  });
}

/** These come from the query table. */
function addStoredViews(api: Router, { leagues: { services } }: RouteParts): void {
  api.get("/leagues/:id", async ({ params, query }, response) => {
    sendJson(response, await leagueJson(services, params.id, read(schemas.leagueQuery, query).season));
  });
  api.get("/leagues/:id/schedule", async ({ params, query }, response) => {
    sendJson(response, await scheduleJson(services, params.id, read(schemas.leagueQuery, query).season));
  });
  for (const view of ["standings", "statistics", "leaders"] as const) {
    api.get(`/leagues/:id/${view}`, async ({ params, query }: AboutLeague, response) => {
      const { season, stage } = read(schemas.leagueQuery, query);
      const name = view === "standings" ? view : (`${view} ${stage}` as const);
      sendJson(response, (await storedParts(services, params.id, name, season))[0]);
    });
  }
  api.get("/leagues/:id/chat", async ({ params }, response) => {
    await requireLeague(services, params.id);
    response.json(await leagueChat(services, params.id));
  });
}

/** These need the league in memory. */
function addOtherViews(api: Router, { leagues, managers }: RouteParts, guards: Guards): void {
  const downloads = new Downloads(leagues);
  const hosted = ({ params }: AboutLeague): Promise<HostedLeague> => readSettled(leagues, params.id);
  const season = async (request: AboutLeague): Promise<HostedLeague["state"]> =>
    inSeason(await hosted(request), read(schemas.leagueQuery, request.query).season);
  api.get("/leagues/:id/mine", async (request, response) => {
    const { managerId } = await managers.require(bearer(request));
    const { seats, ...league } = await leagues.readWithSeats(request.params.id);
    response.json(placeOf(league, seats, managerId));
  });
  api.get("/leagues/:id/draft", async (request, response) => {
    const league = await hosted(request);
    const asked = inSeason(league, read(schemas.leagueQuery, request.query).season);
    const running = asked.status === "drafting" ? league.secrets.clock : null;
    response.json({ ...draftView(asked), clockMs: clockMs(running, leagues.services) });
  });
  api.get("/leagues/:id/pool", async (request, response) => {
    sendJson(response, await leagues.workers.poolJson(await hosted(request)));
  });
  api.get("/leagues/:id/teams/:teamId", async (request, response) => {
    response.json(found(teamView(await season(request), request.params.teamId), "team"));
  });
  api.get("/leagues/:id/teams/:teamId/club", async (request, response) => {
    const league = await season(request);
    const { teamId, origin } = found(
      league.teams.find((team) => team.teamId === request.params.teamId) ?? null,
      "team",
    );
    const fielded = origin !== null || !["forming", "drafting"].includes(league.status);
    response.json({ club: fielded ? clubOf(league, teamId) : null });
  });
  api.get("/leagues/:id/players/:cardId", async (request, response) => {
    response.json(found(playerView(await season(request), request.params.cardId), "player"));
  });
  api.get("/leagues/:id/transactions", async (request, response) => {
    response.json(transactionsView(await season(request), read(schemas.leagueQuery, request.query)));
  });
  api.get("/leagues/:id/seasons", async (request, response) => {
    response.json(seasonsView((await hosted(request)).state));
  });
  for (const format of ["csv", "retrosheet"] as const) {
    api.get(`/leagues/:id/${format}.zip`, async (request: AboutLeague, response) => {
      const [league, query] = [await hosted(request), read(schemas.leagueQuery, request.query)];
      const [asked, { stage }] = [inSeason(league, query.season), query];
      const zip = await downloads.zip(league, asked, { format, stage }, (games) => guards.download(request, games));
      response.attachment(`hotcorner-${league.id}-${stage}-${asked.season}-${format}.zip`).send(Buffer.from(zip));
    });
  }
}

export function addLeagueRoutes(api: Router, parts: RouteParts, guards: Guards): void {
  addWrites(api, parts, guards);
  addStoredViews(api, parts);
  addOtherViews(api, parts, guards);
}
