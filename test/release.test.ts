import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratch } from "./support/hotcorner";
import { findProgram, needs } from "./support/needs";

const INSTALL_MS = 900_000;
const NOT_SOURCE = /^(node_modules|dist(-.*)?|\.git|\.turbo|hotcorner-data)$/;

// What `npm test` exports would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(HOTCORNER_|npm_(package|lifecycle|config_(local_)?prefix))/.test(name),
  ),
);

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;
}

async function install(source: string) {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return { folder, bin: join(folder, "node_modules/.bin/hotcorner") };
}

/** A user's program. It must compile as strict TypeScript, where a misspelt event is an error, and play a game. */
const PROGRAM = `
import { Api, GameClient, type GameEvent } from "hotcorner/client";

export async function play(url: string): Promise<GameEvent | undefined> {
  const request = { visitor: "1927-NYA", home: "1975-CIN", seat: "home", name: "Bot", opponent: "computer" } as const;
  const created = await new Api(url).createGame(request);
  if (!created.ok) throw new Error(created.error.message);
  const client = new GameClient({ url, gameId: created.gameId, token: created.token });
  const ending = (events: readonly GameEvent[]) => events.find((event) => event.type === "GameEnded");
  await client.until((view) => view.prompt);
  await client.setOrders({ stop: "never", sendAbove: 0.5, pauseMs: 0 });
  for (;;) {
    const { prompt, events } = await client.until((view) => view.prompt || ending(view.events));
    // @ts-expect-error
    if (events[0]?.type === "Misspelt") continue;
    if (!prompt) {
      client.close();
      return ending(events);
    }
    await client.answer(prompt.default);
  }
}`;

async function expectTypedClient(folder: string, address: string) {
  writeFileSync(join(folder, "program.mts"), PROGRAM);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  await run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "program.mts");
  const play = `import { play } from "./program.mjs"; console.log(JSON.stringify(await play("${address}")));`;
  const printed = await run(folder, process.execPath, "--input-type=module", "--eval", play);
  expect(JSON.parse(printed)).toMatchObject({ type: "GameEnded", reason: "played" });
}

async function expectWholeProduct({ folder, bin }: Awaited<ReturnType<typeof install>>) {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect((await run(folder, bin, "--version")).trim()).toBe(version);
  await run(folder, bin, "sim", "1927-NYA", "1975-CIN", "--games", "2", "--seed", "1");

  const server = spawn(bin, ["serve", "--host", "127.0.0.1", "--port", "0", "--no-rate-limit"], { cwd: folder, env });
  const closed = once(server, "close");
  try {
    const address = await new Promise<string>((resolve, reject) => {
      let said = "";
      const hear = (text: Buffer) => {
        const found = /http:\/\/[\w.]+:\d+(?=\D)/.exec((said += text));
        if (found) resolve(found[0]);
      };
      server.stdout.on("data", hear);
      server.stderr.on("data", hear);
      void closed.then(() => reject(new Error(said)));
    });
    const body = JSON.stringify({ visitor: "1927-NYA", home: "1975-CIN", seat: "home", name: "Home" });
    const made = await fetch(`${address}/api/games`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    expect(made.status).toBe(201);
    const page = await (await fetch(`${address}/g/${(await made.json()).gameId}`)).text();
    const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)].map((match) => match[1]);
    expect(assets).not.toHaveLength(0);
    for (const asset of assets)
      expect((await fetch(address + asset)).headers.get("content-type")).toMatch(/javascript|css/);
    expect(await (await fetch(`${address}/rulebook.html`)).text()).toContain("Point of Effectiveness");
    await expectTypedClient(folder, address);
  } finally {
    server.kill();
    await closed;
  }
}

describe.runIf(needs(findProgram(["git"]), "install git"))("installed outside the checkout", () => {
  const source = scratch();

  beforeAll(async () => {
    cpSync(ROOT, source, { recursive: true, filter: (path) => path === ROOT || !NOT_SOURCE.test(basename(path)) });
    await run(source, "git", "init", "--quiet");
    await run(source, "git", "add", "--all");
    await run(
      source,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "--quiet",
      "-m",
      "Release",
    );
  });

  test("from npm pack, it serves the whole product", { timeout: INSTALL_MS }, async () => {
    const tarball = (await run(source, "npm", "pack", "--silent")).trim().split("\n").at(-1)!;
    await expectWholeProduct(await install(join(source, tarball)));
  });

  test("from a git URL, it serves the whole product", { timeout: INSTALL_MS }, async () => {
    await expectWholeProduct(await install(`git+${pathToFileURL(source)}`));
  });
});
