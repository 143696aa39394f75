import type { Page } from "@playwright/test";
import type { Challenge, RoomInfo, SettingsRequest } from "../src/api/types.ts";
import {
  expect,
  expectAccessible,
  NETWORK_ERRORS,
  PHONE,
  SHORT_PHONE,
  test,
} from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { expectNothingCovered } from "./support/layout.ts";
import { clearInBursts, linkPair, ownBoard, ownTiles, readBoard } from "./support/play.ts";
import { becomeRivals, challengeBar } from "./support/rivals.ts";
import {
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  storedPlayer,
} from "./support/room.ts";
import type { Server } from "./support/server.ts";

const rivals = (page: Page) => page.locator("section", { hasText: "Your rivals" });

async function challengeByApi(from: Page, to: Page, server: Server): Promise<Challenge> {
  const [{ token }, { id }] = [await storedPlayer(from), await storedPlayer(to)];
  return server.api("/challenges", {
    token,
    body: { rival: id, settings: { mode: "duel", size: "small" } },
  });
}

test("a rival who is here sees a challenge on any page, and one tap puts both in its game", async ({
  page,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  await becomeRivals(page, bo, server);
  await bo.getByRole("link", { name: "Leaderboard" }).click();
  await expect(rivals(page)).toContainText("Online");
  await button(page, "Challenge Bo").click();
  await page.getByRole("radio", { name: "Race" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Challenge", exact: true }).click();
  await expect(headline(page)).toHaveText("Waiting for Bo…");
  await page.reload();
  await expect(headline(page)).toHaveText("Waiting for Bo…");
  await expectAccessible(page);

  await expect(challengeBar(bo)).toContainText("Ada challenges you");
  await expectAccessible(bo);
  await challengeBar(bo).getByRole("button", { name: "Play" }).dblclick();
  for (const player of [page, bo]) await expect(headline(player)).toHaveText("Race");
  await linkPair(bo);
  expect(bo.url()).toBe(page.url());
});

test("a challenge covers no game, waits for its end, and can be declined or withdrawn", async ({
  page,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  await becomeRivals(page, bo, server);
  await button(bo, "Play now").click();
  await linkPair(bo, { by: "tap" });
  const board = await ownBoard(bo).boundingBox();
  await page.goto((await challengeByApi(page, bo, server)).url);
  await expect(announcement(bo)).toContainText("Ada challenges you");
  await expect(challengeBar(bo)).toBeHidden();
  expect(await ownBoard(bo).boundingBox()).toEqual(board);
  await button(bo, "Menu").click();
  await expect(button(bo, "Ada challenges you")).toBeVisible();
  await button(bo, "Close").click();
  await confirmInMenu(bo, "Give up");
  await button(bo, "Decline").click();
  await expect(headline(page)).toHaveText("Bo can’t play now");

  await page.goto("/");
  await challengeByApi(page, bo, server);
  await expect(challengeBar(bo)).toBeVisible();
  await button(page, "Withdraw").click();
  await expect(challengeBar(bo)).toBeHidden();
});

test("the bars of a challenge and of a waiting game leave the rematch in reach on a short phone", async ({
  page,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer({ ...SHORT_PHONE, reducedMotion: "reduce" });
  await becomeRivals(page, bo, server);
  const { token } = await storedPlayer(bo);
  const createRoom = (body: SettingsRequest) => server.api<RoomInfo>("/rooms", { token, body });
  // A result with a time and a score is the tallest.
  const { url } = await createRoom({ mode: "coop", layout: "aa", seats: 2 });
  for (const player of [bo, page]) await player.goto(url);
  for (const player of [bo, page]) await button(player, "I’m ready").click();
  await expect(ownTiles(bo)).toHaveCount(2);
  await linkPair(bo);
  await expect(headline(bo)).toHaveText("Cleared together!");
  await bo.goto((await createRoom({ mode: "race" })).url);
  await expect(button(bo, "I’m ready")).toBeVisible();
  await bo.goto(url);
  await challengeByApi(page, bo, server);
  await expect(challengeBar(bo)).toBeVisible();
  await expect(bo.getByRole("complementary", { name: "Waiting for you" })).toBeVisible();
  await expect(button(bo, "Rematch")).toBeVisible();
  await expectNothingCovered(bo);
});

test("a rival who is away is sent a run, races its ghost later, and both see the result", async ({
  page,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  await becomeRivals(page, bo, server);
  await expect(rivals(page)).toContainText("Online");
  await setHidden(bo, true);
  await expect(rivals(page)).not.toContainText("Online");
  await page.getByRole("radio", { name: "Small" }).check();
  await button(page, "Challenge Bo").click();
  await button(page, "Play a new timed game").click();
  await expect(ownTiles(page)).toHaveCount(48);
  const deal = await readBoard(ownBoard(page));
  await clearInBursts(page);
  await button(page, "Send to Bo").click();
  await expect(headline(page)).toHaveText("Sent to Bo");
  await page.goto("about:blank");

  await bo.setViewportSize({ width: 1280, height: 720 });
  await bo.reload();
  await expect(challengeBar(bo)).toContainText("Ada sent you a game to beat");
  await button(bo, "Later").click();
  await rivals(bo).getByRole("link", { name: "View" }).click();
  await button(bo, "Play").click();
  await expect(ownTiles(bo)).toHaveCount(48);
  expect(await readBoard(ownBoard(bo))).toEqual(deal);
  await expect(bo.locator(".seat.ghost")).toContainText("Ada");
  await confirmInMenu(bo, "Give up");
  await bo.getByRole("link", { name: "You trail 0–2" }).click();
  await expect(headline(bo)).toHaveText("Ada wins");

  await page.goto("/levels");
  await expect(challengeBar(page)).toContainText("Bo played your challenge");
  await challengeBar(page).getByRole("button", { name: "View" }).click();
  await expect(headline(page)).toHaveText("You win!");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(rivals(page)).toContainText("You lead 2–0");
  await expect(challengeBar(page)).toBeHidden();
});

test("a run's link is played by someone who has never been here", async ({
  page,
  server,
  newPlayer,
}) => {
  await enterRoom(page, server, { mode: "timed", size: "small" });
  await clearInBursts(page);
  await button(page, "Send as a challenge").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto(link);
  await expect(headline(page)).toHaveText("Your challenge link");

  const newcomer = await newPlayer(PHONE);
  await newcomer.goto(`${link}，快来`);
  await expect(headline(newcomer)).toHaveText("Can you beat Ada?");
  await button(newcomer, "Play").click();
  await clearInBursts(newcomer);
  await expect(newcomer.getByRole("link", { name: "Against Ada" })).toBeVisible();
  const { name } = await storedPlayer(newcomer);
  await expect(page.getByRole("listitem").filter({ hasText: name })).toContainText(/\d:\d\d\.\d\d/);
  await newcomer.goto(link);
  await expect(newcomer.getByRole("link", { name: "Replay" })).toHaveCount(2);
  await expect(button(newcomer, "Challenge again")).toBeVisible();
});

test("a profile shows the record, and a player can hide, or block a rival", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const bo = await newPlayer(PHONE);
  await becomeRivals(page, bo, server);
  await expect(rivals(page)).toContainText("Online");
  await bo.getByRole("link", { name: "Your profile" }).click();
  await bo.getByRole("switch", { name: "Let rivals see" }).uncheck();
  await expect(rivals(page)).not.toContainText("Online");

  await challengeByApi(bo, page, server);
  await expect(challengeBar(page)).toBeVisible();
  await rivals(page).getByRole("link", { name: "Bo" }).click();
  await expect(page.getByText("1 won, 0 drawn, 0 lost")).toBeVisible();
  await button(page, "Block").click();
  await page.getByRole("dialog").getByRole("button", { name: "Block" }).click();
  await expect(button(page, "Unblock")).toBeVisible();
  await expect(challengeBar(page)).toBeHidden();

  await bo.goto("/");
  await button(bo, "Challenge Ada").click();
  await button(bo, "Ask for a game now instead").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Challenge", exact: true }).click();
  await expect(bo.getByRole("dialog").locator(".live-region")).toHaveText(
    "You can’t challenge this player.",
  );
});
