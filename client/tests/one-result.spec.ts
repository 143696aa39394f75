/** Every screen tells one result the same way. */

import type { Challenge, Identity, StoredGame } from "../src/api/types.ts";
import { expect, test } from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { clearInBursts, ownTiles } from "./support/play.ts";
import { challengeBar } from "./support/rivals.ts";
import { button, enterRoom, signIn } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

test.use({ reducedMotion: "reduce" });

test("a paused daily run is unranked everywhere, and can be copied after midnight", async ({
  page,
  server,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await enterRoom(page, server, { mode: "daily" });
  await button(page, /Pause/).click();
  await button(page, "Resume").click();
  // What the server says of the day once it has turned.
  await page.route("**/players/me/daily", (route) =>
    route.fulfill({ json: { date: "2099-01-01", attempted: false, game: null, streak: 1 } }),
  );
  await clearInBursts(page);
  const time = await page.locator(".result-figure").innerText();
  await button(page, "Copy result").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `${time} (not ranked)`,
  );

  await page.unrouteAll();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.locator(".replay-controls")).toContainText(time);
  await expect(page.locator(".replay-about")).toContainText("Unranked");
  await page.goto("/");
  await expect(page.locator(".daily-news")).toContainText(`${time} (not ranked)`);
});

test("a hidden page tells the review that the board was off screen", async ({ page, server }) => {
  await enterRoom(page, server, { mode: "casual", layout: "aabb" });
  await expect(ownTiles(page).first()).toBeVisible();
  await setHidden(page, true);
  await setHidden(page, false);
  await clearInBursts(page);
  const path = await page.getByRole("link", { name: "Replay" }).getAttribute("href");
  const { events } = await server.api<StoredGame>(path ?? "");
  expect(events.slice(1, 3).map(({ type }) => type)).toEqual(["seat_away", "seat_back"]);
});

test("starting a challenge over warns of the loss, the retry is practice, and the sender can look later", async ({
  page,
  newPlayer,
  server,
}) => {
  const sender = await newPlayer();
  const ada: Identity = await signIn(sender, server, "Ada");
  const game_id = await winGame(sender, server, ada);
  const { url } = await server.api<Challenge>("/challenges", {
    token: ada.token,
    body: { game_id },
  });
  await signIn(page, server, "Bo");
  await page.goto(url);
  await page.locator("main").getByRole("button", { name: "Play" }).click();
  await expect(ownTiles(page).first()).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Start over").click();
  const question = page.getByRole("dialog", { name: "Start over" });
  await expect(question).toContainText("this is a loss against Ada");
  await question.getByRole("button", { name: "Start over" }).click();

  await sender.goto("/leaderboard");
  await expect(sender.getByRole("radio", { name: "Small" })).toBeChecked();
  await expect(challengeBar(sender)).toContainText("Bo played your challenge");
  await button(sender, "Later").click();
  await expect(challengeBar(sender)).toBeHidden();
  await sender.goto("/players/me");
  await expect(challengeBar(sender)).toContainText("Bo played your challenge");
  await expect(sender.locator("section", { hasText: "Challenges you sent" })).toContainText(
    /You win!.*Link for anyone/,
  );

  await clearInBursts(page);
  await expect(page.locator(".result-rank")).toContainText("This was practice");
});
