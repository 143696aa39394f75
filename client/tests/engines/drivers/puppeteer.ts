/** Chromium and Firefox as they are shipped. Playwright needs a patched Firefox; Puppeteer does not. */

import { chromium } from "@playwright/test";
import { type LaunchOptions, launch } from "puppeteer-core";
import { type Driver, VIEWPORT } from "./driver.ts";

// With no proxy and no name resolved, neither browser can call home.

export function launchChromium(): Promise<Driver> {
  const isRoot = process.getuid?.() === 0;
  return drive({
    executablePath: process.env.CHROMIUM ?? chromium.executablePath(),
    args: [
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--accept-lang=en",
      ...(isRoot ? ["--no-sandbox"] : []),
    ],
  });
}

export function launchFirefox(): Promise<Driver> {
  return drive({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: {
      "network.proxy.type": 0,
      "network.dns.disabled": true,
      "intl.accept_languages": "en",
      // As on a phone, a scrollbar takes no width.
      "ui.useOverlayScrollbars": 1,
    },
  });
}

async function drive(options: LaunchOptions): Promise<Driver> {
  // The test's own time limit is the only one, and the runner answers signals by closing drivers.
  const browser = await launch({
    ...options,
    defaultViewport: VIEWPORT,
    timeout: 0,
    handleSIGINT: false,
  });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  return {
    goto: async (url) => void (await page.goto(url, { timeout: 0 })),
    evaluate: page.evaluate.bind(page) as Driver["evaluate"],
    async click(...points) {
      for (const { x, y } of points) await page.mouse.click(x, y);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    takeErrors: async () => errors.splice(0),
    close: () => browser.close(),
  };
}
