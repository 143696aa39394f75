import type { Page } from "@playwright/test";

/** Returns a way to read the pitches, in hertz, that the page has played since they were last read. */
export async function listen(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Reflect.set(window, "pitches", []);
    OscillatorNode.prototype.start = function (when) {
      Reflect.get(window, "pitches").push(this.frequency.value);
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => Reflect.get(window, "pitches").splice(0));
}
