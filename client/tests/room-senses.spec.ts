import { expect, PHONE, test } from "./support/fixtures.ts";
import { linkPair, middleOf, ownBoard, ownTiles, readBoard } from "./support/play.ts";
import { button, startGame } from "./support/room.ts";
import { listen } from "./support/sound.ts";

test("sound waits for a gesture, and its switch is remembered", async ({ page, server }) => {
  const heard = await listen(page);
  await startGame([page], server, { mode: "casual", size: "small" });
  expect(await heard()).toEqual([]);
  await expect(async () => {
    await page.keyboard.press("s");
    expect(await heard()).not.toEqual([]);
  }).toPass();

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Sound effects" }).uncheck();
  await page.reload();
  for (let link = 0; link < 2; link++) await linkPair(page);
  expect(await heard()).toEqual([]);
});

test("taps on the board are gesture enough for sound", async ({ newPlayer, server }) => {
  const page = await newPlayer(PHONE);
  await listen(page);
  await startGame([page], server, { mode: "casual", size: "small" });
  const { x, y } = await middleOf(ownTiles(page).first());
  // Playwright's own ways of looking at a page count as gestures, so from here on it is left alone.
  const browser = await page.context().newCDPSession(page);
  const peek = async (expression: string) =>
    (await browser.send("Runtime.evaluate", { expression })).result.value;
  await page.reload();
  await expect.poll(() => peek("document.querySelectorAll('.tile').length")).toBe(48);
  expect(await peek("navigator.userActivation.isActive")).toBe(false);
  await expect(async () => {
    await page.touchscreen.tap(x, y);
    expect(await peek("pitches.length")).toBeGreaterThan(0);
  }).toPass();
});

test("the theme changes mid-game, faces and their names together", async ({ page, server }) => {
  await startGame([page], server, { mode: "casual", layout: "0110" });
  const dealt = await readBoard(ownBoard(page));
  const tile = ownTiles(page).first();
  const face = tile.locator(".face");
  await expect(tile).toHaveAccessibleName("Cat, row 1, column 1");
  await expect(face).toHaveCSS("background-image", /pets\.svg/);

  await button(page, "Settings").click();
  await page.getByRole("radio", { name: /Crystal/ }).check();
  await page.keyboard.press("Escape");
  await expect(tile).toHaveAccessibleName("Diamond, row 1, column 1");
  await expect(face).toHaveCSS("background-image", /crystal\.svg/);
  expect(await readBoard(ownBoard(page))).toEqual(dealt);
});

test("with reduced motion, a link and a shuffle only fade", async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startGame([page], server, { mode: "casual", size: "small", gravity: "down" });
  const animated = await page.evaluateHandle(() => {
    const properties = new Set<string>();
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames: Keyframe[], timing) {
      for (const name of frames.flatMap(Object.keys)) properties.add(name);
      return animate.call(this, frames, timing);
    };
    addEventListener("transitionrun", ({ propertyName }) => properties.add(propertyName));
    return properties;
  });
  const dealt = await readBoard(ownBoard(page));
  await page.keyboard.press("s");
  await expect.poll(() => readBoard(ownBoard(page))).not.toEqual(dealt);
  await linkPair(page);
  expect(await animated.evaluate((all) => [...all].sort())).toEqual(["offset", "opacity"]);
});
