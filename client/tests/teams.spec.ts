import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.ts";
import { clearBoard, linkInBurst, linkPair, ownTiles } from "./support/play.ts";
import {
  addBot,
  announcement,
  button,
  enterRoom,
  headline,
  signIn,
  startGame,
} from "./support/room.ts";

test.use(PHONE);

const sides = (page: Page) =>
  page
    .locator(".lobby-seats > li")
    .evaluateAll((rows) => rows.map((row) => row.getAttribute("data-team")));

test("two friends pick one side, bots fill the other, and their points add up", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const url = await enterRoom(ada, server, { mode: "duel", size: "small" });
  await button(ada, /^Change$/).click();
  await ada.getByRole("radio", { name: "2 teams" }).check();
  await expect(ada.getByRole("radio", { name: "4", exact: true })).toBeChecked();
  await ada.getByRole("dialog").getByRole("button", { name: "Apply" }).click();
  const bo = await newPlayer();
  await signIn(bo, server, "Bo");
  await bo.goto(url);
  for (const page of [ada, bo]) await button(page, "Blue team").click();
  for (let bot = 0; bot < 2; bot++) await addBot(ada, "Easy");
  await expect.poll(() => sides(ada)).toEqual(["1", "1", "0", "0"]);
  await expectAccessible(ada);

  for (const page of [ada, bo]) await button(page, "I’m ready").click();
  for (const page of [bo, ada]) await expect(ownTiles(page).first()).toBeVisible();
  await linkPair(bo);
  await expect(ada.locator(".game-totals .badge").last()).toHaveText("10");
  await clearBoard(ada);
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText("Your team wins!");
  await expect(bo.getByRole("img", { name: "Place 1" })).toHaveCount(2);
  await expectAccessible(bo);
});

test("an item that is aimed at a partner clears one of their pairs", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const url = await enterRoom(ada, server, { mode: "race", teams: 2, seats: 3, items: true });
  const bo = await newPlayer();
  await signIn(bo, server, "Bo");
  await bo.goto(url);
  for (const page of [ada, bo]) await button(page, "Pink team").click();
  await addBot(ada, "Easy");
  for (const page of [ada, bo]) await button(page, "I’m ready").click();
  await expect(ownTiles(ada)).toHaveCount(84);
  const item = ada.locator(".tool.item").first();
  while (await item.isDisabled()) await linkInBurst(ada, 4);
  await button(ada, "Help Bo with items").click();
  await item.click();
  await expect(ownTiles(bo)).toHaveCount(82);
  await expect(announcement(bo)).toContainText("cleared a pair for you!");
});

test("a half-typed name outlasts a change of teams, and the form offers no more teams than players", async ({
  page,
  newPlayer,
  server,
}) => {
  const bo = await newPlayer();
  await bo.goto(await enterRoom(page, server, { mode: "duel", teams: 2, seats: 2 }));
  await page.locator(".lobby-rename").click();
  await page.keyboard.type("Adel");
  await button(bo, "Pink").click();
  await expect(button(page, "Blue")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("e\n");
  await expect(bo.locator(".lobby-seats")).toContainText("Adele");

  await page.locator(".lobby-head").getByRole("button").click();
  await page.getByRole("radio", { name: "3 teams" }).click();
  await expect(page.getByRole("radio", { name: "2", exact: true })).toBeDisabled();
});

test("a co-op hint is shown to the partner", async ({ page, newPlayer, server }) => {
  const bo = await newPlayer();
  await startGame([page, bo], server, { mode: "coop", size: "small" });
  await button(page, /Hint/).click();
  await expect(bo.locator(".tile.hinted")).toHaveCount(2);
});
