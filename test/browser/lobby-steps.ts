import { Api, GameClient, type GameCreatedReply, type NewGameRequest, type Reply } from "@hotcorner/protocol";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { visitor, type Device, type Site } from "../support/browser";

/** A name that runs a script, or adds an image, wherever it is not kept as text. */
export const MARKUP = "<img src=x onerror=alert(1)>";

/** For `expect.poll`, whose own second is too short on a busy machine. */
export const PATIENTLY = { timeout: 45_000 };

export function press(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

/** The id of the game or series whose page this is, or soon will be. */
export async function idOnArrival(page: Page, kind: "g" | "s") {
  await page.waitForURL(`**/${kind}/*`);
  return new URL(page.url()).pathname.split("/")[2]!;
}

/** The key of this browser's manager, if it has one. */
export function keyOf(page: Page) {
  return page.evaluate<string | undefined>(`localStorage["hotcorner.key.v1"]`);
}

export function storedSeats(page: Page) {
  return page.evaluate<{ id: string; token: string }[]>(`JSON.parse(localStorage["hotcorner.seats.v1"] ?? "[]")`);
}

export function accepted<Body>(reply: Reply<Body>) {
  if (!reply.ok) throw new Error(reply.error.message);
  return reply;
}

/** What the server holds of this browser's manager. */
export async function managerOf(site: Site, page: Page) {
  return accepted(await new Api(site.direct, await keyOf(page)).me());
}

/** A manager whose browser is at `path`, and the routes as he asks them. */
export async function managerAt(site: Site, name: string, path: string, device?: Device) {
  const { key } = accepted(await site.api.createManager({ name }));
  const page = await visitor(site, "/icon.svg", device);
  await page.evaluate(`localStorage["hotcorner.key.v1"] = "${key}"`);
  let heard = "";
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (heard += payload)));
  await page.goto(site.url + path);
  // The page stores his name when his feed has answered.
  await expect.poll(() => page.evaluate(`localStorage["hotcorner.name"]`), PATIENTLY).toBe(name);
  /** A program can take a seat before the feed has told the page that it was open, as no person could. */
  const hearsOf = (id: string) => expect.poll(() => heard.includes(id), PATIENTLY).toBe(true);
  return { page, key, api: new Api(site.direct, key), hearsOf };
}

/** Lets the next POST to this path reach the server, and loses its reply. */
export function loseReply(site: Site, page: Page, path: string) {
  return page.route(
    `**${path}`,
    async (route) => {
      const { authorization } = route.request().headers();
      const headers = { "content-type": "application/json", ...(authorization && { authorization }) };
      await fetch(site.direct + path, { method: "POST", headers, body: route.request().postData() });
      await route.abort();
    },
    { times: 1 },
  );
}

export function myGames(page: Page) {
  return page.getByRole("region", { name: "My games" }).getByRole("listitem").getByRole("link");
}

export const CLUBS = { visitor: "1975-CIN", home: "1927-NYA", seat: "home" } as const;

export async function hostGame(site: Site, request: Partial<NewGameRequest> = {}): Promise<GameCreatedReply> {
  return accepted(await site.api.createGame({ ...CLUBS, name: "Huggins", ...request }));
}

/** Makes the ordinary choice for a seat until the game ends. */
export async function playOut(site: Site, gameId: string, token: string) {
  const client = new GameClient({ url: site.direct, gameId, token });
  const over = () => client.view.events.at(-1)?.type === "SecretRevealed";
  await client.until((view) => view.connection === "live");
  await client.setOrders({ stop: "never", sendAbove: null, pauseMs: 0 });
  while (!over()) {
    const { prompt, error } = await client.until((view) => view.prompt || over());
    if (error) throw new Error(error.message);
    if (prompt) await client.answer(prompt.default);
  }
  client.close();
}
