import * as schemas from "@hotcorner/protocol/schemas";
import type { Router } from "express";
import { bearer, read, type RouteParts } from "./requests";

/** An endpoint is a secret, so it goes in a body and never in an address. */
export function addNoticeRoutes(api: Router, { managers, outgoing: { push, discord } }: RouteParts): void {
  api.post("/me/push/status", async (request, response) => {
    const manager = await managers.require(bearer(request));
    const { endpoint = "" } = read(schemas.pushEndpoint, request.body ?? {});
    response.json({ publicKey: push.publicKey, subscribed: await push.isSubscribed(manager, endpoint) });
  });
  api.put("/me/push", async (request, response) => {
    const manager = await managers.require(bearer(request));
    await push.subscribe(manager, read(schemas.pushSubscription, request.body), request.headers.origin);
    response.json({});
  });
  api.delete("/me/push", async (request, response) => {
    const manager = await managers.require(bearer(request));
    await push.unsubscribe(manager, read(schemas.pushEndpoint, request.body).endpoint ?? "");
    response.json({});
  });
  api.get("/leagues/:id/discord", async (request, response) => {
    const { managerId } = await managers.require(bearer(request));
    response.json(await discord.status(request.params.id, managerId));
  });
  api.post("/leagues/:id/discord", async (request, response) => {
    const { managerId } = await managers.require(bearer(request));
    response.json(await discord.connect(request.params.id, managerId, read(schemas.webhook, request.body).url));
  });
}
