/** Import `test` and `expect` from here: the project's `browserName` chooses the engine. */

import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "../../support/fixtures.ts";
import { type Driver, VIEWPORT } from "../drivers/driver.ts";
import { launchChromium, launchFirefox } from "../drivers/puppeteer.ts";
import { launchWebKit } from "../drivers/webkit.ts";

export { expect };

const LAUNCH = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };

interface Fixtures {
  /** Opens an address in a new browser, and so as a new person. An error there fails the test. */
  open(url: string): Promise<Driver>;
}

export const test = base.extend<Fixtures>({
  // It needs the server only so that its pages are checked before that stops.
  open: async ({ browserName, server: _server }, use) => {
    const launches: Promise<Driver>[] = [];
    await use(async (url) => {
      const launch = LAUNCH[browserName]();
      launches.push(launch);
      const driver = await launch;
      await driver.goto(url);
      const viewport = () => driver.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      await expect.poll(viewport).toEqual(VIEWPORT);
      return driver;
    });
    const endings = await Promise.allSettled(launches.map(async (launch) => end(await launch)));
    for (const ending of endings) if (ending.status === "rejected") throw ending.reason;
  },
});

async function end(driver: Driver): Promise<void> {
  try {
    // A page that hangs would never answer, and must still be closed.
    await test.step("last look", () => lastLook(driver), { timeout: 30_000 });
  } finally {
    await driver.close();
  }
}

async function lastLook(driver: Driver): Promise<void> {
  const info = test.info();
  if (info.status !== info.expectedStatus) {
    const path = info.outputPath(`${randomUUID()}.png`);
    await writeFile(path, await driver.screenshot());
    await info.attach("screenshot", { path });
  }
  expect(await driver.takeErrors()).toEqual([]);
}
