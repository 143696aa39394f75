import { expect, expectAccessible, PHONE, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import { clearBoard, clearInBursts, middleOf, ownBoard, ownTiles } from "./support/play.ts";
import { addBot, button, enterRoom, firstLink, headline, startGame } from "./support/room.ts";

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("a board is cleared by touch, with gravity as it was chosen", async ({ page, server }) => {
    await startGame([page], server, { mode: "casual", size: "small", gravity: "right" });
    await expect(page.getByText("Slide right")).toBeVisible();
    await clearBoard(page, { by: "tap" });
    await expect(headline(page)).toHaveText("Cleared!");
    await expectAccessible(page);
  });

  test("a long press marks a tile's equals, until the next tap", async ({ page, server }) => {
    await startGame([page], server, { mode: "casual", layout: "0110\n0220" });
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [await middleOf(page.locator('[data-face="0"]').first())];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(page.locator('.equal[data-face="0"]')).toHaveCount(4);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".equal")).toHaveCount(4);
    await page.locator('[data-face="1"]').first().tap();
    await expect(page.locator(".equal")).toHaveCount(0);
  });

  test("the longest rules stay on the line under the board", async ({ page, server }) => {
    const rules = { gravity: "squeeze_horizontal", edge_paths: false } as const;
    await startGame([page], server, { mode: "casual", size: "small", ...rules });
    const facts = page.locator(".game-facts");
    await expect(facts).toContainText("Slide to the middle column");
    const overflow = await facts.evaluate((line) => [
      line.scrollWidth - line.clientWidth,
      line.scrollHeight - line.clientHeight,
    ]);
    expect(overflow).toEqual([0, 0]);
  });

  test("a large board fits with 36 px tiles, even in a race of six", async ({ page, server }) => {
    await enterRoom(page, server, { mode: "race", size: "large", seats: 6, items: true });
    for (let bot = 0; bot < 5; bot++) await addBot(page, "Easy");
    await button(page, "I’m ready").tap();
    // At least: a bot may send an obstacle.
    await expect(ownBoard(page).locator(".slab").nth(143)).toBeVisible();
    await expect(ownBoard(page).locator(".board-grid")).toBeInViewport({ ratio: 1 });
    const tile = await ownBoard(page).locator(".slab").first().boundingBox();
    expect(tile?.width).toBeGreaterThanOrEqual(36);
    await expect(page.locator(".seat-miniature .face").first()).toHaveCSS("visibility", "hidden");
    await expect(button(page, "Say something")).toBeInViewport({ ratio: 1 });
  });
});

test("a board is cleared by keyboard alone", async ({ page, server }) => {
  await startGame([page], server, { mode: "casual", size: "small", gravity: "down" });
  await page.keyboard.press("ArrowRight");
  await clearBoard(page, { by: "keys" });
  await expect(headline(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(ownTiles(page)).toHaveCount(48);
  await expect(ownBoard(page).locator(":focus")).toHaveCount(1);
});

test("fast clicking loses no input with 300 ms added to every frame", async ({ page, server }) => {
  await Line.tap(page, 300);
  await startGame([page], server, { mode: "casual" });
  await clearInBursts(page);
  await expect(headline(page)).toHaveText("Cleared!");
});

test("a halo follows the mouse from tile to tile, but not to an empty cell", async ({
  page,
  server,
}) => {
  await startGame([page], server, { mode: "casual", layout: "0.0\n1.1" });
  const halo = ownBoard(page).locator(".hover");
  for (const face of [0, 1]) {
    const middle = await middleOf(page.locator(`[data-face="${face}"] .slab`).first());
    await page.mouse.move(middle.x, middle.y);
    await expect(halo).toBeVisible();
    // The slab and not its cell, which also shows that a tile is centred.
    const { x, y } = await middleOf(halo);
    expect(Math.hypot(x - middle.x, y - middle.y)).toBeLessThan(0.5);
  }
  await ownBoard(page).hover();
  await expect(halo).toBeHidden();
});

test("a right click marks a tile's equals in casual games only", async ({ page, server }) => {
  for (const [mode, marked] of [
    ["casual", 4],
    ["timed", 0],
  ] as const) {
    await startGame([page], server, { mode, size: "small" });
    const { link } = await firstLink(page);
    // Forced, since a mouse lands on the board and not on a tile's own node.
    await page.locator(`[data-id="${link[0].id}"]`).click({ button: "right", force: true });
    await expect(page.locator(".equal")).toHaveCount(marked);
  }
});

test("keys go by their letter, or by their place where they type no Latin one", async ({
  page,
  server,
}) => {
  await startGame([page], server, { mode: "timed" });
  const keyboard = await page.context().newCDPSession(page);
  const press = (key: string, code: string, windowsVirtualKeyCode = 0) =>
    keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, windowsVirtualKeyCode });
  const left = (aid: RegExp) => button(page, aid).locator(".tool-count");

  // An input method at work, and Dvorak's O where QWERTY has S.
  await press("s", "KeyS", 229);
  await press("Process", "KeyS", 229);
  await press("o", "KeyS");
  // Russian.
  await press("р", "KeyH");
  await expect(page.locator(".hinted")).toHaveCount(2);
  await expect(left(/Hint/)).toHaveText("2");
  await expect(left(/Shuffle/)).toHaveText("2");
  // Dvorak's S.
  await press("s", "Semicolon");
  await expect(left(/Shuffle/)).toHaveText("1");
});

test("Escape ends a composition, and not the renaming", async ({ page, server }) => {
  await enterRoom(page, server, { mode: "duel" });
  await button(page, "Change your name").click();
  const name = page.getByRole("textbox", { name: "Your name" });
  await name.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await expect(name).toBeVisible();
  await name.press("Escape");
  await expect(name).toBeHidden();
});
