/**
 * Import `test` from here for a site at `https://127.0.0.1:PORT/game/`, behind real nginx. It fails if
 * nginx was asked for anything outside that path. Open pages without a leading slash: `goto("levels")`.
 */

import { test as base, expect } from "./fixtures.ts";
import { Nginx } from "./nginx.ts";
import { freePort } from "./ports.ts";
import { Server } from "./server.ts";

export const BASE_PATH = "/game";

interface Fixtures {
  /** The home page. It is known before the server starts, so `flags` can be made from it. */
  site: URL;
}

export const test = base.extend<Fixtures>({
  ignoreHTTPSErrors: true,

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  site: async ({}, use) => use(new URL(`https://127.0.0.1:${await freePort()}${BASE_PATH}/`)),

  server: async ({ flags, site }, use) => {
    const behindProxy = { "base-path": BASE_PATH, "trusted-proxy": "127.0.0.1" };
    const server = await Server.create({ ...behindProxy, ...flags });
    const nginx = await Nginx.start(site, server.url);
    await use(server);
    const asked = await nginx.stop();
    await server.dispose();
    expect(asked).not.toEqual([]);
    expect(asked.filter((target) => !`${target}/`.startsWith(site.pathname))).toEqual([]);
  },

  baseURL: ({ site, server: _server }, use) => use(site.href),
});
