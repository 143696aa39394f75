/** What people do to a page besides playing. */

import { expect, type Locator, type Page } from "@playwright/test";
import { middleOf } from "./play.ts";

/** Two taps on one spot, whatever is there by the second. The page's clock must be installed, and times the gap. */
export async function doubleTap(control: Locator, gapMs: number): Promise<void> {
  const page = control.page();
  const isOnTop = () =>
    control.evaluate((node) => {
      node.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await expect.poll(isOnTop).toBe(true);
  const { x, y } = await middleOf(control);
  await expect(async () =>
    page.clock.pauseAt((await page.evaluate(() => Date.now())) + 200),
  ).toPass();
  for (const wait of [gapMs, 0]) {
    const click = await page.evaluateHandle(() => ({
      done: new Promise<void>((resolve) =>
        addEventListener("click", () => resolve(), { once: true, capture: true }),
      ),
    }));
    await page.touchscreen.tap(x, y);
    await click.evaluate(({ done }) => done);
    await page.clock.runFor(wait);
  }
  await page.clock.resume();
}

/** Locks the phone, or unlocks it. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** The browser's own button, which does not wait to see whether the page lets it. */
export function pressBack(page: Page): Promise<void> {
  return page.evaluate(() => history.back());
}

/** The link back to a held seat that every page has. */
export function seatBar(page: Page): Locator {
  return page.locator(".seat-bar").getByRole("link");
}
