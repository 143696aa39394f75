import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import {
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  signIn,
  startGame,
} from "./support/room.ts";

test("a latecomer is told the truth, is seen to wait, and is offered the next seat", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  const [bo, cy] = [await newPlayer(), await newPlayer()];
  const url = await startGame([ada, bo], server, { mode: "duel" });
  await signIn(cy, server, "Cy");
  await cy.goto(`${url}?from=groupmessage&isappinstalled=0`);
  await expect(announcement(cy)).toHaveText(
    "This game has begun. You’ll be offered the next seat.",
  );
  await expect(announcement(ada)).toHaveText("Cy is waiting for a seat");
  await confirmInMenu(bo, "Leave the room");
  await expect(ada.locator(".room-watchers")).toHaveText("Cy is waiting for a seat");
  await button(ada, "Invite someone new").click();
  await expect(cy.getByRole("status")).toHaveText("A seat is free for you.");
  await expectAccessible(ada);
  await cy.getByRole("link", { name: "Take a seat" }).click();
  await expect(button(cy, "I’m ready")).toBeVisible();
});

test("a removed player is told so at any address, until the host lets them back", async ({
  page,
  newPlayer,
  server,
}) => {
  const url = await enterRoom(page, server, { mode: "duel" });
  const guest = await newPlayer();
  await signIn(guest, server, "Bo");
  await guest.goto(url);
  await button(page, "Remove Bo").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await guest.goto(`${url}?from=singlemessage`);
  await expect(guest.getByRole("status")).toContainText("The host removed you");
  await button(page, "Let back in").click();
  await guest.getByRole("link", { name: "Take a seat" }).click();
  await expect(page.locator(".lobby-seats > li").nth(1)).toContainText("Bo");
});

test("a quick match's rematch is unrated, and its result stays if the rival leaves instead", async ({
  page,
  newPlayer,
}) => {
  const rival = await newPlayer();
  for (const player of [page, rival]) await player.goto("/quick/duel");
  await linkPair(page);
  await expect(page.getByText("Unrated")).toBeHidden();
  await confirmInMenu(rival, "Give up");
  for (const player of [page, rival]) await button(player, "Rematch, unrated").click();
  await expect(page.locator(".game-facts").getByText("Unrated")).toBeVisible();
  await confirmInMenu(rival, "Give up");
  await button(page, "Rematch").click();
  await rival.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".standings")).toContainText("Left the room");
  await expect(headline(page)).toHaveText("You win!");
});

test("a draw is a draw on the profile, a duel's replay has points, and an erased name goes", async ({
  page: ada,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const bo = await newPlayer();
  await startGame([ada, bo], server, { mode: "duel", layout: "0011" });
  await linkPair(ada);
  await expect(ownTiles(bo)).toHaveCount(2);
  await linkPair(bo);
  await expect(headline(ada)).toHaveText("It’s a draw");
  await bo.getByRole("link", { name: "Your profile" }).click();
  await expect(bo.locator(".profile-games .number")).toHaveText("Draw");
  await bo.locator(".profile-games a").click();
  await expect(bo.locator(".replay-about li small")).toHaveText([
    "No. 1 · 10 points",
    "No. 1 · 10 points",
  ]);

  await bo.getByRole("link", { name: "Your profile" }).click();
  await button(bo, "Erase my player").click();
  await button(bo, "Erase permanently").click();
  await expect(ada.locator(".standing-who > b")).toHaveText(["Ada", "A former player"]);
});

test.describe("when a seat is held for a second", () => {
  test.use({ flags: { "seat-hold-ms": 1000 } });

  test("a lost connection is not giving up", async ({ page, newPlayer, server }) => {
    const rival = await newPlayer();
    await startGame([page, rival], server, { mode: "duel" });
    await rival.close();
    await expect(page.locator(".standings")).toContainText("Lost connection");
    await page.getByRole("link", { name: "Replay" }).click();
    await expect(page.locator(".replay-about")).toContainText("Lost connection");
  });
});

test("a replay and a ghost show their penalties, and the ghost serves them", async ({
  page,
  server,
}) => {
  await startGame([page], server, { mode: "timed", layout: "0011" });
  for (const key of ["h", "s"]) await page.keyboard.press(key);
  await expect(page.locator(".timer-penalty")).toHaveText("25 s penalty");
  await clearInBursts(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".replay-controls")).toContainText("25 s penalty");
  await button(page, "Race this game’s ghost").click();
  await expect(page.locator(".ghost")).toContainText("10 s penalty");
  await linkPair(page);
  await expect(page.locator(".ghost")).toContainText("you lead by 2");
  await linkPair(page);
  await expect(page.getByText(/You beat the ghost/)).toBeVisible();
});

test("Rewind says when there is no need of it", async ({ page, server }) => {
  await startGame([page], server, { mode: "casual", layout: "001122" });
  await linkPair(page);
  await button(page, "Rewind").click();
  await expect(announcement(page)).toHaveText(
    "No need to rewind: this board can still be cleared.",
  );
});
