import type { Page } from "@playwright/test";
import type { RoomInfo } from "../src/api/types.ts";
import { expect, expectAccessible, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { findLink, type SeenBoard } from "./support/links.ts";
import {
  clearBoard,
  clearInBursts,
  linkPair,
  ownBoard,
  ownTiles,
  pick,
  readBoard,
} from "./support/play.ts";
import { button, confirmInMenu, enterRoom, headline, signIn, startGame } from "./support/room.ts";
import { winGame } from "./support/runs.ts";
import type { Server } from "./support/server.ts";
import { plantStalls } from "./support/stalls.ts";

/** Linking tiles 2 and 7, the `a`s on the right, leaves the other two crossed with the `b`s. */
const TRAP = "ab.a.cd\nba.a.cd";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();
const headlines = (page: Page) => page.locator(".review-headlines strong");
const scrubbed = (page: Page) => readBoard(page.locator(".pace .board"));

async function pickTiles(page: Page, ...ids: number[]): Promise<void> {
  const board = await readBoard(ownBoard(page));
  const tiles = ids.flatMap((id) => board.tiles.filter((tile) => tile.id === id));
  await pick(page, board, tiles);
}

/** Falls into the trap at the second link, and stalls before the first and third. Opens the review. */
async function reviewTrappedGame(page: Page, server: Server): Promise<SeenBoard[]> {
  await enterRoom(page, server, { mode: "casual", layout: TRAP });
  const boards: SeenBoard[] = [];
  for (const pair of [
    [3, 8],
    [2, 7],
    [4, 9],
  ]) {
    await expect(ownTiles(page)).toHaveCount(10 - 2 * boards.length);
    boards.push(await readBoard(ownBoard(page)));
    await pickTiles(page, ...pair);
  }
  await expect(ownTiles(page)).toHaveCount(4);
  await clearBoard(page);
  await link(page, "Review").click();
  await expect(headlines(page)).toHaveCount(3);
  const address = page.url();
  await page.goto("about:blank");
  await plantStalls(server, { 0: 40_000, 2: 90_000 });
  await page.goto(address);
  return boards;
}

test("a review leads with the jam and the longest stall, and its graph scrubs the board", async ({
  page,
  server,
}) => {
  const boards = await reviewTrappedGame(page, server);
  await expect(headlines(page)).toHaveText([
    "Link 2 led to a dead end",
    "Stuck for 90.0 s on link 3",
    "A link usually took 1.0 s",
  ]);
  await expect(page.getByText("Getting stuck 2 times cost 128.0 s.")).toBeVisible();
  await expectAccessible(page);

  await page.locator(".pace-plot").click();
  await expect(page.locator(".pace-step")).toContainText(
    "Link 3 of 5Took 90.0 s · Possible links: 1",
  );
  expect(await scrubbed(page)).toEqual(boards[2]);
  await page.getByRole("slider").press("ArrowLeft");
  expect(await scrubbed(page)).toEqual(boards[1]);
  await button(page, "Previous link").click();
  expect(await scrubbed(page)).toEqual(boards[0]);

  await link(page, "Link 2 led to a dead end").click();
  await expect(page.locator(".review-stage .tile.equal")).toHaveCount(2);
  expect(await readBoard(page.locator(".review-stage .board"))).toEqual(boards[1]);
  await expect(page.locator(".link-path")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(headlines(page)).toHaveCount(3);
});

test("a stall can be tried again, without the network, and Back closes it", async ({
  page,
  server,
  errors,
}) => {
  const boards = await reviewTrappedGame(page, server);
  await expect(headlines(page)).toHaveCount(3);
  errors.allow(NETWORK_ERRORS);
  await page.route("**/api/**", (route) => route.abort());
  await link(page, /Stuck for 90/).click();
  await expect(page.getByText("Find the only possible link.")).toBeVisible();
  expect(await readBoard(ownBoard(page))).toEqual(boards[2]);
  await pickTiles(page, 0, 6);
  await expect(page.getByText("No path joins those two.")).toBeVisible();
  await pickTiles(page, 9, 4);
  await expect(headline(page)).toHaveText(/^Found in .*\. In the game it took 90\.0\ss\.$/);
  await expectAccessible(page);

  await button(page, "Next").click();
  await expect(headline(page)).toHaveText("Board 2 of 2 · 40.0 s");
  await page.unrouteAll();
  await page.reload();
  await button(page, "Show me").click();
  await expect(page.getByText("The easiest of 6: side by side.")).toBeVisible();
  await expect(page.locator(".link-path")).toHaveCount(6);
  await page.goBack();
  await expect(headlines(page)).toHaveCount(3);
});

test("each seat has a review, against its rival, one tap from the replay", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  await startGame([ada, bo], server, { mode: "race", layout: "001122" });
  await linkPair(ada);
  await clearBoard(bo, { by: "tap" });
  await link(bo, "Replay").click();
  await link(bo, "Review").click();
  await expect(bo.getByRole("radio", { name: "Bo" })).toBeChecked();
  await expect(bo.locator(".pace .review-key")).toContainText("BoAda");
  await expect(bo.getByRole("slider")).toHaveAttribute("max", "4");
  await expect(bo.getByText("Play a few more games")).toBeVisible();
  await expectAccessible(bo);

  await bo.getByRole("radio", { name: "Ada" }).check();
  await expect(bo.getByRole("slider")).toHaveAttribute("max", "2");
  await expect(bo.getByText("Your blind spots")).toHaveCount(0);
  await bo.reload();
  await expect(bo.getByRole("radio", { name: "Ada" })).toBeChecked();
});

test("a simulated player who reads from the top is told of the bottom, as the screen shows it", async ({
  page,
  server,
}) => {
  const { token } = await signIn(page, server, "Ada");
  for (let game = 0; game < 3; game++) {
    const { url } = await server.api<RoomInfo>("/rooms", { token, body: { mode: "casual" } });
    await page.goto(url);
    await clearInBursts(page);
    await expect(link(page, "Review")).toBeVisible();
  }
  await link(page, "Review").click();
  await expect(page.locator(".pace .review-key")).toContainText("Best other game");
  await expect(page.getByRole("heading", { name: "The bottom of the board" })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await expect(page.getByRole("heading", { name: "The right of the board" })).toBeVisible();
});

test("practice goes through a player's stalls, and brings back first what they did not find", async ({
  page,
  server,
}) => {
  await page.goto("/practice");
  await expect(headline(page)).toHaveText("Nothing to practise yet");
  await winGame(page, server, await signIn(page, server, "Ada"));
  await page.goto("about:blank");
  await plantStalls(server, { 2: 60_000, 10: 50_000 });
  await page.goto("/practice");
  await link(page, "Practise 2 boards").click();

  await expect(ownTiles(page)).toHaveCount(44);
  const board = await readBoard(ownBoard(page));
  await pick(page, board, findLink(board) ?? []);
  await expect(headline(page)).toContainText("Found in");
  await button(page, "Next").click();
  await expect(ownTiles(page)).toHaveCount(28);
  await button(page, "Show me").click();
  await button(page, "Done").click();
  await expect(headline(page)).toHaveText("You found 1 of 2");
  await expectAccessible(page);

  await button(page, "Another round").click();
  await expect(ownTiles(page)).toHaveCount(28);
  await button(page, "Close").click();
  await expect(headline(page)).toHaveText("Practice");
});

test("a review says why there is none", async ({ page, server, newPlayer, errors }) => {
  errors.allow(NETWORK_ERRORS);
  await enterRoom(page, server, { mode: "timed" });
  await expect(ownTiles(page).first()).toBeVisible();
  await confirmInMenu(page, "Give up");
  await link(page, "Review").click();
  await expect(headline(page)).toHaveText("Nothing to review");

  const daily = await winGame(page, server, await signIn(page, server, "Bo"), { mode: "daily" });
  const stranger = await newPlayer();
  await stranger.goto(`/games/${daily}/review`);
  await expect(headline(stranger)).toHaveText("No peeking!");
  await stranger.goto("/games/1/review");
  await expect(headline(stranger)).toHaveText("No such game");
});
