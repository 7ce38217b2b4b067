import { Api } from "@hotcorner/protocol";
import { beforeAll, describe, expect, test } from "vitest";
import { REAL } from "../live/league-steps";
import { expectAccessible, hasChromium, serveSite, shot, visitor, type Site } from "../support/browser";
import { pushReceiver, startOutsideService } from "../support/outside-service";
import { accepted, keyOf, PATIENTLY, press } from "./lobby-steps";

describe.runIf(hasChromium)("push notices and Discord", () => {
  let site: Site;
  beforeAll(async () => void (site = await serveSite()));

  async function office(url: string, phone = false) {
    const page = await visitor({ url }, "/me", { phone });
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "Save");
    return { page, panel: page.getByRole("region", { name: "Push notices" }) };
  }

  test("on plain HTTP, the office says why there are none", async () => {
    const { panel } = await office(site.url);
    await panel.getByText("only where the site is on HTTPS").waitFor();
    expect(await panel.getByRole("button").count()).toBe(0);
  });

  test("they are turned on, are shown one to a page, and are turned off", async () => {
    const service = await startOutsideService();
    // A browser counts loopback as secure.
    const { direct } = await serveSite({ args: ["--notify-origin", service.origin] });
    const { page, panel } = await office(direct, true);
    await page.context().grantPermissions(["notifications"]);
    // This stands in for the browser's own call to its maker's service.
    await page.addInitScript(
      (json) => {
        const subscription = { ...json, toJSON: () => json, unsubscribe: async () => sessionStorage.clear() };
        PushManager.prototype.subscribe = async () => (sessionStorage.setItem("push", "on"), subscription);
        PushManager.prototype.getSubscription = async () => sessionStorage.getItem("push") && subscription;
      },
      pushReceiver(`${service.origin}/push`).subscription,
    );
    await page.reload();
    await press(page, "Turn notices on");
    await panel.getByText("They are on").waitFor();
    await page.reload();
    await panel.getByText("They are on").waitFor();
    await expectAccessible(page);
    await shot(page, "push-phone");

    const tools = await page.context().newCDPSession(page);
    const registered = new Promise((found) =>
      tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [own] }) => own && found(own)),
    );
    await tools.send("ServiceWorker.enable");
    const { registrationId } = await registered;
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
      );
    for (const title of ["Bob took your invite", "Your turn against Bob"]) {
      const data = JSON.stringify({ title, body: "Top of the 1st", path: "/g/one" });
      await tools.send("ServiceWorker.deliverPushMessage", { origin: direct, registrationId, data });
      await expect.poll(shown, PATIENTLY).toEqual([title]);
    }

    await press(page, "Turn notices off");
    await panel.getByText("They are off").waitFor();
    await page.setViewportSize({ width: 1280, height: 800 });
    await shot(page, "push-desktop");
  });

  test("a commissioner connects a Discord channel, and stops the posts", async () => {
    const service = await startOutsideService();
    const { url, direct } = await serveSite({ args: ["--notify-origin", service.origin] });
    const { page, panel } = await office(url, true);
    await panel.waitFor();
    const { leagueId } = accepted(await new Api(direct, await keyOf(page)).createLeague(REAL));
    await page.goto(`${url}/l/${leagueId}/office`);
    const connect = async (address: string) => {
      await page.getByLabel("Webhook address").fill(address);
      await press(page, "Connect");
    };
    await connect("my channel");
    await page.getByRole("alert").getByText("not a Discord webhook").waitFor();
    await expectAccessible(page);
    await page.getByRole("region", { name: "Discord" }).scrollIntoViewIfNeeded();
    await shot(page, "discord-phone", { whole: false });
    await connect(`${service.origin}/api/webhooks/1/token`);
    await expect.poll(() => String(service.requests[0]?.body), PATIENTLY).toContain("Greats will be posted here");
    await page.setViewportSize({ width: 1280, height: 800 });
    await shot(page, "discord-desktop");
    await press(page, "Stop posting");
    await page.getByLabel("Webhook address").waitFor();
  });
});
