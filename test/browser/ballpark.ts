import { Api, GameClient, type NewGameRequest, type Orders } from "@hotcorner/protocol";
import { type Answer, awaiting, fold, type GameState, opponent, type Side } from "@hotcorner/rules";
import type { Page } from "playwright-core";
import { afterEach } from "vitest";
import { type Device, takeSeat, visitor } from "../support/browser";

interface Site {
  readonly url: string;
  readonly direct: string;
}

export const SMALL_PHONE = { width: 360, height: 640 };
export const ASK_ALWAYS: Orders = { stop: "always", sendAbove: null, pauseMs: 0 };
export const WALK: Answer = { type: "defend", intentionalWalk: true };

const clients: GameClient[] = [];
afterEach(() => clients.splice(0).forEach((client) => client.close()));

/**
 * The 1927 Yankees (Huggins) at the 1975 Reds (Anderson), with both lineups in. Each seat has a client of its own,
 * which brings about a situation quickly, and can be opened in a browser as well.
 */
export async function ballpark(site: Site, request: Partial<NewGameRequest> = {}, { lineups = true } = {}) {
  const api = new Api(site.direct);
  const created = await api.createGame({
    visitor: "1927-NYA",
    home: "1975-CIN",
    seat: "visitor",
    name: "Huggins",
    ...request,
  });
  if (!created.ok) throw new Error(created.error.message);
  const { gameId } = created;
  const claimed = await api.takeSeat(gameId, { invite: created.invite ?? "", name: "Anderson" });
  if (!claimed.ok) throw new Error(claimed.error.message);
  const tokens = { visitor: created.token, home: claimed.token };
  const connect = (side: Side) => new GameClient({ url: site.direct, gameId, token: tokens[side], orders: ASK_ALWAYS });
  const seats = { visitor: connect("visitor"), home: connect("home") };
  clients.push(seats.visitor, seats.home);
  await Promise.all(Object.values(seats).map((seat) => seat.until((view) => view.prompt)));

  const state = () => fold(seats.home.view.events) as GameState;

  /** Gives the default unless told otherwise. */
  async function answer(side: Side, given?: Answer) {
    const { prompt } = await seats[side].until((view) => view.prompt);
    const reply = await seats[side].answer(given ?? (prompt?.default as Answer));
    if (!reply.ok) throw new Error(reply.error.message);
    await seats[opponent(side)].until((view) => view.events.length >= reply.seq);
  }

  async function playUntil(reached: (state: GameState) => unknown) {
    while (!reached(state())) await answer(awaiting(state())[0] as Side);
  }

  /** The first event of this type that is in the log, or comes to it. */
  async function logged(type: string, after = 0) {
    const find = () => seats.home.view.events.slice(after).find((event) => event.type === type);
    await seats.home.until(find);
    return find();
  }

  /** A manager's page, or an observer's. */
  async function open(side: Side | null, device?: Device): Promise<Page> {
    const page = await visitor(site, side ? "/icon.svg" : `/g/${gameId}`, device);
    if (device?.phone) await page.setViewportSize(SMALL_PHONE);
    if (side) await takeSeat(page, site, gameId, tokens[side]);
    await page.locator(".tabletop").waitFor();
    return page;
  }

  if (lineups) await playUntil(({ inning }) => inning === 1);
  return { gameId, seats, state, answer, playUntil, logged, open };
}

export function choice(page: Page, name: string) {
  return page.getByRole("group", { name: "Your choices" }).getByRole("button", { name });
}

/** Chooses the entry of a drop-down list that holds these words. */
export async function pick(page: Page, label: string | RegExp, words: string | RegExp) {
  const list = page.getByRole("combobox", { name: label });
  await list.locator("option", { hasText: words }).first().waitFor({ state: "attached" });
  const entries = await list.locator("option").allTextContents();
  await list.selectOption({ index: entries.findIndex((text) => text.match(words)) });
}

/** Waits until the page shows this text in that place. */
export async function sees(page: Page, place: string, text: string | RegExp) {
  await page.locator(place, { hasText: text }).first().waitFor();
}

/** Takes the offered choice at every turn, with the space bar, until `end` is on the page. */
export async function manageUntil(page: Page, end: string) {
  for (;;) {
    await page.locator(`.turn.mine, ${end}`).first().waitFor();
    if (await page.locator(end).count()) return;
    const turn = await page.locator("hc-choices").getAttribute("data-prompt");
    await page.keyboard.press("Space");
    await page.locator(`hc-choices[data-prompt="${turn}"]`).waitFor({ state: "detached" });
  }
}
