/** Import `test` and `expect` from here: each test gets its own server, and fails on any page error. */

import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { type Flags, Server } from "./server.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What a phone's browser leaves between its bars. */
export const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** What the browser logs by itself for a refused request, and while the server is away. */
export const NETWORK_ERRORS = /Failed to load resource|WebSocket connection to/;

/** Logged when a `Line` passes a frame on just as the server closes. The page's own socket is open. */
const LATE_FRAME = /WebSocket is already in CLOSING or CLOSED state/;

/** Every page of a player keeps this socket, and so knocks while a test restarts the server. */
const SERVER_AWAY = /players\/me\/socket' failed: .*ERR_CONNECTION_(REFUSED|RESET)/;

interface Fixtures {
  /** More flags for the server: `test.use({ flags: { "countdown-ms": 3000 } })`. */
  flags: Flags;
  server: Server;
  /** Exceptions and console errors, CSP violations among them, from every player's pages. */
  errors: {
    watch(context: BrowserContext): void;
    allow(pattern: RegExp): void;
    unexpected(): string[];
  };
  /** A blank page in a browser of its own, and so another player. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  flags: [{}, { option: true }],

  server: async ({ flags }, use) => {
    const server = await Server.create(flags);
    await use(server);
    await server.dispose();
  },

  baseURL: ({ server }, use) => use(server.url),

  // It needs the server only so as to be checked before that stops.
  errors: async ({ server: _server }, use) => {
    const seen: string[] = [];
    const allowed = [LATE_FRAME, SERVER_AWAY];
    const unexpected = () =>
      seen.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    await use({
      unexpected,
      watch(context) {
        context.on("weberror", (error) => seen.push(String(error.error().stack)));
        context.on("console", (line) => line.type() === "error" && seen.push(line.text()));
      },
      allow: (pattern) => allowed.push(pattern),
    });
    expect(unexpected()).toEqual([]);
  },

  context: async ({ context, errors }, use) => {
    errors.watch(context);
    await use(context);
  },

  newPlayer: async ({ browser, baseURL, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      errors.watch(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Runs axe on the page, once whatever is fading in has arrived. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(() => {
    const entrances = document
      .getAnimations()
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 1500);
    return Promise.allSettled(entrances.map(({ finished }) => finished)).then(() => {});
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(faults).toEqual([]);
}
