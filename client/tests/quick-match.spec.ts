import type { Identity } from "../src/api/types.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { ownTiles } from "./support/play.ts";
import { button, confirmInMenu, headline } from "./support/room.ts";

test("two people who look for a duel get the same game, and then a place on the ladder", async ({
  page,
  newPlayer,
}) => {
  const rival = await newPlayer();
  await page.goto("/");
  await page.getByRole("link", { name: "Quick duel" }).click();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await rival.goto("/quick/duel");
  for (const player of [page, rival]) await expect(ownTiles(player).first()).toBeVisible();
  expect(rival.url()).toBe(page.url());

  await confirmInMenu(rival, "Give up");
  await expect(page.getByRole("link", { name: "Replay" })).toBeVisible();
  await page.goto("/leaderboard?board=duel");
  await expect(page.getByRole("rowheader")).toHaveCount(2);
  await expect(page.locator("tr[aria-current=true] .rank")).toHaveText("1");
});

test("someone alone is offered a bot, and not a player who cancelled", async ({
  page,
  newPlayer,
}) => {
  const quitter = await newPlayer();
  await quitter.goto("/quick/race");
  await expect(quitter.getByText("Looking for an opponent")).toBeVisible();
  await quitter.getByRole("link", { name: "Cancel" }).click();
  await expect(button(quitter, "Play now")).toBeVisible();

  await page.goto("/quick/race");
  await button(page, "Easy").waitFor({ timeout: 60_000 });
  await expectAccessible(page);
  await button(page, "Easy").click();
  await expect(ownTiles(page).first()).toBeVisible();
  await expect(page.getByText("Easy bot").first()).toBeVisible();
});

test("a player whose rival never sits down can search again", async ({ page, server }) => {
  const { token } = await server.api<Identity>("/players", { body: {} });
  await page.goto("/quick/duel");
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await page.evaluate((token) => {
    const queue = new WebSocket(`ws://${location.host}/api/v1/quick-match/duel/socket`);
    queue.onopen = () => queue.send(JSON.stringify({ type: "join", token }));
  }, token);
  await expect(headline(page)).toHaveText("Opponent found!");
  await page.getByRole("link", { name: "New match" }).click();
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
});
