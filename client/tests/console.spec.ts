import { answerDialog, becomeAdmin, openTab, rowOf } from "./support/console.ts";
import { CALM_PHONE } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { ownTiles } from "./support/play.ts";
import { announcement, button, headline, signIn, startGame } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

test.use(CALM_PHONE);

test("an admin suspends a player in the middle of a duel, and reinstates them", async ({
  page: admin,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const [ada, bo] = [await newPlayer(CALM_PHONE), await newPlayer(CALM_PHONE)];
  await startGame([ada, bo], server, { mode: "duel", size: "small" });
  await becomeAdmin(admin, server);
  await expect(rowOf(admin, "Duel")).toContainText("Playing · Ada, Bo");
  await expectAccessible(admin);
  await openTab(admin, "Players");
  await admin.getByRole("searchbox").fill(" ｂｏ ");
  await button(admin, "Find").click();
  await rowOf(admin, "Bo").getByRole("button", { name: "Manage" }).click();
  await answerDialog(admin, "Suspend");
  await expect(admin.getByRole("dialog", { name: "Suspend: Bo?" })).toBeVisible();
  await answerDialog(admin, "Suspend");
  await expect(headline(ada)).toHaveText("You win!");
  await expect(headline(bo)).toHaveText("You’re suspended");
  await bo.goto("/levels");
  await expect(headline(bo)).toHaveText("You’re suspended");

  await admin.reload();
  await rowOf(admin, "Suspended").getByRole("button", { name: "Manage" }).click();
  await answerDialog(admin, "Reinstate");
  await expect(announcement(admin)).toHaveText("Done");
  await button(bo, "Check again").click();
  await expect(headline(bo)).toHaveText("Levels");
});

test("a notice reaches a game and stays above the pages until it is hidden, and a room can be closed", async ({
  page: admin,
  newPlayer,
  server,
}) => {
  const ada = await newPlayer(CALM_PHONE);
  await startGame([ada], server, { mode: "casual", size: "small" });
  await becomeAdmin(admin, server);
  await admin.getByRole("textbox", { name: "Shown to everyone" }).fill("We close at <i>5</i>");
  await button(admin, "Show the notice").click();
  await expect(announcement(ada)).toHaveText("There is a new notice in the menu.");
  await expect(ownTiles(ada)).toHaveCount(48);

  await rowOf(admin, "Casual").getByRole("button", { name: "Close the room" }).click();
  await answerDialog(admin, "Close the room");
  await expect(headline(ada)).toHaveText("This room is gone");
  const visitor = await newPlayer();
  await visitor.goto("/");
  for (const page of [ada, visitor])
    await expect(page.getByRole("complementary", { name: "Notice" })).toHaveText(
      "We close at <i>5</i>",
    );
  await expectAccessible(visitor);
  await button(visitor, "Hide this notice").click();
  await visitor.reload();
  await expect(headline(visitor)).toBeVisible();
  await expect(visitor.getByRole("complementary", { name: "Notice" })).toBeHidden();
  await button(admin, "Remove the notice").click();
  await expect(ada.getByRole("complementary", { name: "Notice" })).toBeHidden();
});

test("a player becomes an admin by a link, and loses the console when dismissed", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const { id } = await signIn(page, server, "Ada");
  await page.goto("/console");
  await expect(headline(page)).toHaveText("This page is for admins");
  await page.goto(await server.run("admin-link"));
  await button(page, "Continue as Ada").click();
  await expect(headline(page)).toHaveText("Console");
  await page.getByRole("link", { name: "Your profile" }).click();
  await page.getByRole("link", { name: "Console" }).click();
  await expect(headline(page)).toHaveText("Console");
  await server.run("dismiss-admin", id);
  await expect(headline(page)).toHaveText("This page is for admins");
});

test.describe("with scripted runs flagged", () => {
  // Offering every pair of a large board, again and again, would pass the limit on messages.
  test.use({ flags: { "min-pair-ms": 1, "no-rate-limit": true } });

  test("a run is ranked beside its replay, reported there, and removed there", async ({
    page: admin,
    newPlayer,
    server,
  }) => {
    const ada = await newPlayer(CALM_PHONE);
    const game = await winGame(ada, server, await signIn(ada, server, "Ada"), {
      mode: "timed",
      size: "large",
    });
    await signIn(ada, server, "Bo");
    await becomeAdmin(admin, server);
    await openTab(admin, "Reports");
    await rowOf(admin, "Ada").getByRole("link", { name: "Replay" }).click();
    await button(admin, "Add to the leaderboard").click();
    await answerDialog(admin, "Add to the leaderboard");
    await expect(admin.getByText("No game looks like a program’s.")).toBeVisible();

    await ada.goto(`/games/${game}`);
    await button(ada, "Report this game").click();
    await answerDialog(ada, "Report");
    await rowOf(admin, "A game by Ada").getByRole("link", { name: "Replay" }).click();
    await button(admin, "Delete the game").click();
    await answerDialog(admin, "Delete the game");
    await expect(admin.getByText("Nothing has been reported.")).toBeVisible();
    await expect(server.api(`/games/${game}`)).rejects.toThrow("not_found");
  });
});

test.describe("with replays that expire", () => {
  test.use({ flags: { "replay-days": 1 } });

  test("an expired replay and its review say so, and show the result", async ({ page, server }) => {
    const game = await winGame(page, server, await signIn(page, server, "Ada"), {
      mode: "casual",
      size: "small",
    });
    await server.rewrite((line) => line.replace(/"finished_at":\d+/, '"finished_at":1000'));
    await expect.poll(() => server.api(`/games/${game}`)).toMatchObject({ replay_expired: true });
    await page.goto(`/games/${game}/review`);
    await expect(page.locator("main")).toContainText("this replay has expired");
    await page.getByRole("link", { name: "See the result" }).click();
    await expect(page.locator(".replay")).toContainText(/this replay has expired.*Ada/);
  });
});
