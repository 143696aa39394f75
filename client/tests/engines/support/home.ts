import type { Driver } from "../drivers/driver.ts";
import { press, until } from "./page.ts";

/**
 * Starts a game on the large board, which has every face. It first lets the home page draw its own
 * tiles, as a person would: WebKit remembers the size at which a picture was last drawn.
 */
export async function startFromHome(driver: Driver, button: string): Promise<void> {
  await until("the home page's faces", () => driver.evaluate(loadedSprite));
  // A screenshot is the one way to have every engine paint now.
  await driver.screenshot();
  await press(driver, "Large");
  await press(driver, button);
}

function loadedSprite(): string | null {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const face = document.querySelector("main .face");
  const picture = face ? getComputedStyle(face).backgroundImage : "";
  return loaded.find((url) => picture.includes(url)) ?? null;
}
