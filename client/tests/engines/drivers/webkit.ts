/** WebKitGTK, through its WebDriver server. */

import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { freePort } from "../../support/ports.ts";
import { Desktop } from "./desktop.ts";
import { type Driver, VIEWPORT } from "./driver.ts";

const START_MS = 60_000;

declare global {
  var errorsSeen: string[] | undefined;
}

export async function launchWebKit(): Promise<Driver> {
  const desktop = await Desktop.create();
  try {
    await desktop.start();
    return drive(await openSession(desktop), desktop);
  } catch (error) {
    await desktop.dispose();
    throw error;
  }
}

async function openSession(desktop: Desktop): Promise<WebDriver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await desktop.run("WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`);
  await expect(() => fetch(`${url}/status`)).toPass({ timeout: START_MS, intervals: [50] });
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .forBrowser("MiniBrowser")
    .build();
  const toolbar = await session.executeScript<number>(() => outerHeight - innerHeight);
  const { width, height } = VIEWPORT;
  await session
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  return session;
}

function drive(session: WebDriver, desktop: Desktop): Driver {
  const earlierErrors: string[] = [];
  async function collectErrors(): Promise<void> {
    const seen = await session.executeScript<string[]>(() => window.errorsSeen?.splice(0) ?? []);
    earlierErrors.push(...seen);
  }
  return {
    async goto(url) {
      await collectErrors();
      await session.get(url);
      await session.executeScript(watchErrors);
    },
    evaluate: (script, ...args) => session.executeScript(script, ...args),
    async click(...points) {
      const mouse = session.actions({ async: true });
      for (const { x, y } of points) {
        mouse
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .press()
          .release();
      }
      await mouse.perform();
    },
    screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
    async takeErrors() {
      await collectErrors();
      return earlierErrors.splice(0);
    },
    close: () => desktop.dispose(),
  };
}

/**
 * This server has no log, and runs no script before a page's own. So an error before the page's
 * `load` event is missed.
 */
function watchErrors(): void {
  const seen: string[] = [];
  window.errorsSeen = seen;
  addEventListener("error", ({ message }) => seen.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.push(String(reason)));
  document.addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    seen.push(`${effectiveDirective} blocked ${blockedURI}`),
  );
  console.error = (...parts) => seen.push(parts.join(" "));
}
