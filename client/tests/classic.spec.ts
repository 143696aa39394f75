import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.ts";
import {
  clearBoard,
  clearInBursts,
  linkPair,
  ownBoard,
  ownTiles,
  readBoard,
} from "./support/play.ts";
import { announcement, button, confirmInMenu, headline } from "./support/room.ts";

test.use(PHONE);

async function beginRun(page: Page): Promise<void> {
  await page.goto("/");
  await button(page, /^Classic run/).tap();
  await expect(ownTiles(page)).toHaveCount(84);
}

test("a run goes on from the home page, teaches its clocks, and ends on the leaderboard", async ({
  page,
}) => {
  await beginRun(page);
  await clearInBursts(page);
  await expect(headline(page)).toHaveText("Board 1 cleared!");
  await expect(page.getByText(/^\+[\d,]+ for links, \+[\d,]+ for time left$/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Finish later" }).click();
  await page.getByRole("link", { name: /^Continue Classic run · board 2/ }).click();
  await button(page, "Next board").click();

  await expect(page.locator(".lesson")).toHaveText("Link a tile with a clock to gain 5 s.");
  await expect(page.locator(".game-gravity")).toHaveText("Fall down");
  expect(await readBoard(ownBoard(page))).toMatchObject({ columns: 7, rows: 12 });
  await clearBoard(page, { by: "tap" });
  await expect(headline(page)).toHaveText("Board 2 cleared!");
  const score = (await page.locator(".result-figure").innerText()).replace(/\D/g, "");

  await button(page, "End the run").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the run" }).click();
  await expect(headline(page)).toHaveText("Run over");
  await expect(page.locator(".result-feats")).toContainText("Personal best!");
  await page.getByRole("link", { name: /No. 1 of 1/ }).click();
  const row = page.getByRole("row", { name: /2 boards cleared/ });
  await expect(row).toContainText(Number(score).toLocaleString("en"));
  await row.getByRole("link", { name: /Replay/ }).click();
  await page.getByRole("link", { name: "Board 1" }).click();
  await expect(headline(page)).toHaveText("Classic run · board 1");
});

test("Back and a reload pause a run, a third pause costs time, and the run is still ranked", async ({
  page,
}) => {
  await beginRun(page);
  await linkPair(page, { by: "tap" });
  await page.goBack();
  await page.getByRole("link", { name: /^Continue Classic run · board 1 · 10 points/ }).click();
  await button(page, "Resume").click();
  await expect(ownTiles(page)).toHaveCount(82);
  await page.reload();
  await expect(page.getByText("Two pauses on each board are free")).toBeVisible();
  await expect(ownTiles(page)).toHaveCount(0);
  await button(page, "Resume").click();
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await expect(announcement(page)).toHaveText("That pause cost 5 s.");
  await confirmInMenu(page, "End the run");
  await expect(page.getByRole("link", { name: /No. 1 of 1/ })).toBeVisible();
  await button(page, "New run").click();
  await expect(page.getByRole("img", { name: "8 lives" })).toBeVisible();
});
