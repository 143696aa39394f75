import type { Page } from "@playwright/test";
import type { SettingsRequest } from "../src/api/types.ts";
import { expect, expectAccessible, PHONE, SHORT_PHONE, test } from "./support/fixtures.ts";
import { expectNothingCovered } from "./support/layout.ts";
import { clearBoard, linkInBurst, linkPair, ownBoard } from "./support/play.ts";
import { addBot, button, enterRoom, startGame } from "./support/room.ts";

/** What a phone's browser leaves between its bars, and the least that a cell must have there. */
const SCREENS = [
  { width: 390, height: 664, cell: 34 },
  { width: 360, height: 560, cell: 34 },
  { width: 844, height: 330, cell: 34 },
  { width: 320, height: 568, cell: 29 },
];

const GAMES: Record<string, SettingsRequest> = {
  "a timed run": { mode: "timed" },
  "a casual game": { mode: "casual", gravity: "inward", edge_paths: false },
  "a duel": { mode: "duel", seats: 2 },
  "a race of six with items": { mode: "race", seats: 6, items: true },
};

/** The board, the clock, each card and each button: those that overlap another or leave the screen. */
function misplaced(page: Page): Promise<string[]> {
  const parts = page.locator(".game-table .board-grid, .timer, .seat, .game .button, .game-fact");
  return parts.evaluateAll((nodes) => {
    const boxes = nodes
      .map((node) => ({ name: node.className, box: node.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 1);
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const isOutside = ({ left, top, right, bottom }: DOMRect) =>
      left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return boxes
      .filter(
        ({ box }) =>
          isOutside(box) || boxes.some((other) => other.box !== box && overlap(box, other.box)),
      )
      .map(({ name }) => name);
  });
}

for (const [game, settings] of Object.entries(GAMES)) {
  test(`a large board has cells for a finger, with every control in reach: ${game}`, async ({
    newPlayer,
    server,
  }) => {
    const page = await newPlayer({ ...PHONE, deviceScaleFactor: 3, reducedMotion: "reduce" });
    await enterRoom(page, server, { ...settings, size: "large" });
    for (let seat = 1; seat < (settings.seats ?? 1); seat++) await addBot(page, "Easy");
    if (settings.seats) await button(page, "I’m ready").tap();
    const grid = ownBoard(page).locator(".board-grid");
    const cellWidth = () =>
      grid.evaluate(({ style }) => Number.parseFloat(style.getPropertyValue("--cell")));

    for (const { cell, ...viewport } of SCREENS) {
      await page.setViewportSize(viewport);
      await expect.poll(() => misplaced(page)).toEqual([]);
      await expect.poll(cellWidth).toBeGreaterThanOrEqual(cell);
      await linkPair(page, { by: "tap", edgePaths: settings.edge_paths });
      console.info(
        `${game}, ${viewport.width} × ${viewport.height}: ${(await cellWidth()).toFixed(1)} px`,
      );
      for (const name of ["Menu", "Hint"])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      if (settings.mode !== "casual")
        await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
      const cutNames = await page
        .locator(".seat-name")
        .evaluateAll((names) =>
          names
            .filter(
              (name) =>
                !name.clientWidth ||
                name.scrollWidth > name.clientWidth ||
                name.scrollHeight > name.clientHeight + 3,
            )
            .map((name) => name.textContent),
        );
      expect(cutNames).toEqual([]);
    }
    await expectAccessible(page);
  });
}

for (const settings of [
  { mode: "duel", teams: 2, seats: 4 },
  { mode: "race", seats: 6 },
] as const) {
  test(`a phone shows the rematch without scrolling after a ${settings.mode} of ${settings.seats}`, async ({
    newPlayer,
    server,
  }) => {
    const page = await newPlayer({ ...SHORT_PHONE, reducedMotion: "reduce" });
    await enterRoom(page, server, { ...settings, size: "small" });
    for (let seat = 1; seat < settings.seats; seat++) await addBot(page, "Easy");
    await button(page, "I’m ready").tap();
    await clearBoard(page);
    await expect(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
    await expectNothingCovered(page);
  });
}

test("an opponent's combo leaves their name and count to be read", async ({
  page,
  newPlayer,
  server,
}) => {
  const bo = await newPlayer();
  await page.setViewportSize({ width: 1280, height: 800 });
  await startGame([page, bo], server, { mode: "race" });
  const onCombo = page.waitForFunction(() => {
    const words = document.querySelector(".seat.pictured.on-combo .seat-words");
    return words && { overflow: words.scrollWidth - words.clientWidth };
  });
  await linkInBurst(bo, 4);
  expect(await (await onCombo).jsonValue()).toEqual({ overflow: 0 });
});
