import type { Page } from "@playwright/test";
import { expect, PHONE, test } from "./support/fixtures.ts";
import {
  clearBoard,
  clearInBursts,
  linkPair,
  ownBoard,
  ownTiles,
  readBoard,
} from "./support/play.ts";
import { button, confirmInMenu, enterRoom, headline } from "./support/room.ts";

test.use(PHONE);

async function winAndGoOn(page: Page, level: number): Promise<void> {
  await clearInBursts(page);
  await expect(headline(page)).toHaveText(`Level ${level} cleared!`);
  await button(page, "Next level").click();
}

test("a lost level can be played relaxed, the home page continues, and the end of a chapter is celebrated", async ({
  page,
  server,
}) => {
  await enterRoom(page, server, { mode: "levels", level: 1 });
  await winAndGoOn(page, 1);
  await expect(button(page, "Hint costs 10 s")).toBeEnabled();
  await confirmInMenu(page, "Give up");
  await button(page, "Try without a clock").click();
  await expect(ownTiles(page)).toHaveCount(24);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await clearInBursts(page);
  await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();

  await page.goto("/");
  await expect(page.locator("main > :first-child")).toContainText("ContinueLevel 3");
  await button(page, /^Continue Level 3/).click();
  await winAndGoOn(page, 3);
  await clearInBursts(page);
  await expect(page.locator(".result-feats")).toContainText("Chapter done!");
  await expect(page.getByText("Next chapter: On the move")).toBeVisible();

  // “Rainfall” is wider than it is high, and falls down on an upright phone too.
  await button(page, "Next level").click();
  await expect(page.locator(".game-gravity")).toHaveText("Fall down");
  await linkPair(page, { by: "tap" });
  const { columns, rows, tiles } = await readBoard(ownBoard(page));
  const isHeldUp = ({ column, row }: { column: number; row: number }) =>
    row === rows - 1 || tiles.some((below) => below.column === column && below.row === row + 1);
  expect([columns, rows, tiles.every(isHeldUp)]).toEqual([6, 8, true]);
  await clearBoard(page, { by: "tap" });

  await page.goto("/players/me");
  await expect(page.getByText(/^\d+ of 300 stars$/)).toBeVisible();
  await page.getByRole("link", { name: "Practise where you got stuck" }).click();
  await expect(page).toHaveURL(/practice$/);
});

test("a board in one combo is marked as perfect, and one with a hint is not", async ({
  page,
  server,
}) => {
  await enterRoom(page, server, { mode: "casual", layout: "aabb" });
  await clearInBursts(page);
  await expect(page.locator(".result-feats")).toHaveText("Perfect combo!");
  await button(page, "New board").click();
  await button(page, "Hint").click();
  await expect(page.locator(".tile.hinted")).toHaveCount(2);
  await clearInBursts(page);
  await expect(headline(page)).toHaveText("Cleared!");
  await expect(page.locator(".result-feats")).toBeEmpty();
});
