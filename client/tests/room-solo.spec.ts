import type { LeaderboardPage } from "../src/api/types.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import {
  clearBoard,
  clearInBursts,
  linkPair,
  ownBoard,
  ownTiles,
  pick,
  readBoard,
} from "./support/play.ts";
import {
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  startGame,
} from "./support/room.ts";

test("a timed board cleared by clicking is on the leaderboard, also after a restart", async ({
  page,
  server,
  errors,
}) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Small" }).check();
  await button(page, "Play now").click();
  await clearBoard(page);
  await expect(headline(page)).toHaveText("Cleared!");
  await expect(announcement(page)).toContainText("Cleared!");
  await expect(page.getByRole("link", { name: "No. 1 of 1 New personal best!" })).toBeVisible();
  await expectAccessible(page);

  const replay = await page.getByRole("link", { name: "Replay" }).getAttribute("href");
  const listed = async () => {
    const { entries } = await server.api<LeaderboardPage>("/leaderboards/timed-small");
    return entries.map(({ game_id }) => `/games/${game_id}`);
  };
  expect(await listed()).toEqual([replay]);
  errors.allow(NETWORK_ERRORS);
  await server.restart();
  expect(await listed()).toEqual([replay]);
});

test("aids are counted and charged, and a pause hides the board and costs the rank", async ({
  page,
  server,
}) => {
  const line = await Line.tap(page);
  await startGame([page], server, { mode: "timed", size: "small" });
  await page.keyboard.press("s");
  await expect(button(page, /^Shuffle/)).toBeDisabled();
  // A hint is paid for once, whether it is asked for again on its way or while it stands.
  line.hold();
  for (const key of ["h", "h"]) await page.keyboard.press(key);
  line.release();
  await expect(page.locator(".hinted")).toHaveCount(2);
  await page.keyboard.press("h");
  await page.keyboard.press("p");
  await expect(ownTiles(page)).toHaveCount(0);
  await expect(page.locator(".timer-penalty")).toHaveText("25 s penalty");
  await expect(button(page, /^Hint/).locator(".tool-count")).toHaveText("1");
  await expectAccessible(page);

  await button(page, "Resume").click();
  await clearInBursts(page);
  await expect(page.locator(".result")).toContainText("includes 25 s of penalties");
  await expect(page.getByText("Not ranked: the game was paused.")).toBeVisible();
});

test("winning a level opens the next", async ({ page, server }) => {
  await enterRoom(page, server, { mode: "levels", level: 1 });
  await expect(page.getByText("First Links")).toBeVisible();
  await clearInBursts(page);
  await expect(headline(page)).toHaveText("Level 1 cleared!");
  await expect(page.getByRole("img", { name: /[123] of 3 stars/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next level").click();
  await expect(headline(page)).toHaveText("Level 2");
  await expect(ownTiles(page)).toHaveCount(24);
});

test("a level is lost on the clock, and can be tried again", async ({ page, server }) => {
  await enterRoom(page, server, { mode: "levels", level: 1 });
  await expect(headline(page)).toHaveText("Time’s up", { timeout: 90_000 });
  await expect(button(page, "Next level")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(ownTiles(page)).toHaveCount(12);
});

test("undo under gravity puts every tile back", async ({ page, server }) => {
  await startGame([page], server, { mode: "casual", size: "small", gravity: "down" });
  await expect(page.getByText("Fall down")).toBeVisible();
  const dealt = await readBoard(ownBoard(page));
  for (let link = 0; link < 6; link++) await linkPair(page);
  for (let link = 0; link < 6; link++) await page.keyboard.press("u");
  await expect.poll(() => readBoard(ownBoard(page))).toEqual(dealt);
  await button(page, "Undo").click();
  await expect(announcement(page)).toHaveText("There is no move to undo.");
  await button(page, "Check").click();
  await expect(announcement(page)).toHaveText(/can still be cleared|Too tangled/);
  await expectAccessible(page);
});

test("Rewind goes back to just before the link that spoilt the board", async ({ page, server }) => {
  await startGame([page], server, { mode: "casual", layout: "010033\n102244" });
  const dealt = await readBoard(ownBoard(page));
  async function linkLastTwo(face: number) {
    await pick(page, dealt, dealt.tiles.filter((tile) => tile.face === face).slice(-2));
  }
  await linkLastTwo(3);
  await expect(ownTiles(page)).toHaveCount(10);
  const clearable = await readBoard(ownBoard(page));
  // Without these two, the 0s and 1s in the corner block each other for good.
  await pick(page, dealt, dealt.tiles.slice(2, 4));
  await linkLastTwo(2);
  await button(page, "Check").click();
  await expect(announcement(page)).toHaveText("This board is at a dead end. Try Rewind.");
  await button(page, "Rewind").click();
  await expect.poll(() => readBoard(ownBoard(page))).toEqual(clearable);
});

test("a blocked pair says why, and a dead board's shuffle is explained", async ({
  page,
  server,
}) => {
  await startGame([page], server, { mode: "casual", layout: "01.2\n10.2" });
  const board = await readBoard(ownBoard(page));
  const pair = (face: number) => board.tiles.filter((tile) => tile.face === face);
  await pick(page, board, pair(0));
  await expect(announcement(page)).toHaveText("Blocked: a path can have at most two corners.");
  await expect(page.locator(".selected")).toHaveAttribute("data-id", String(pair(0)[1]?.id));
  await pick(page, board, pair(2));
  await expect(announcement(page)).toHaveText(
    "No pair could be linked, so the tiles were shuffled for free.",
  );
});

test("a casual game is resumed from the home page after a restart", async ({
  page,
  server,
  errors,
}) => {
  await startGame([page], server, { mode: "casual", size: "small" });
  await linkPair(page);
  await page.keyboard.press("h");
  await expect(page.locator(".hinted")).toHaveCount(2);
  const left = await readBoard(ownBoard(page));
  await button(page, "Menu").click();
  await expectAccessible(page);
  await button(page, "Finish later").click();
  errors.allow(NETWORK_ERRORS);
  await server.restart();

  await page.goto("/");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect.poll(() => readBoard(ownBoard(page))).toEqual(left);
});

test("a casual deal can be retried", async ({ page, server }) => {
  const first = await startGame([page], server, { mode: "casual", size: "small" });
  const dealt = await readBoard(ownBoard(page));
  await linkPair(page);
  await confirmInMenu(page, "Same board again");
  await expect(page).not.toHaveURL(first);
  await expect.poll(() => readBoard(ownBoard(page))).toEqual(dealt);
});

test("a ghost plays its run beside the player", async ({ page, server }) => {
  await startGame([page], server, { mode: "timed", layout: "????\n????" });
  await clearBoard(page);
  await button(page, "Race this game’s ghost").click();
  await expect(headline(page)).toHaveText("Ghost race");
  await expect(page.locator(".ghost")).toContainText("0 left");
  await expect(page.locator(".ghost")).toContainText("you trail by 8");
  await expectAccessible(page);
  await clearBoard(page);
  await expect(page.getByText(/The ghost won by/)).toBeVisible();
});

test("the daily board ends with a streak, and is closed to those who have not played", async ({
  page,
  server,
  newPlayer,
}) => {
  const url = await startGame([page], server, { mode: "daily" });
  const other = await newPlayer();
  await other.goto(url);
  await expect(headline(other)).toHaveText("No peeking!");
  await expectAccessible(other);

  await confirmInMenu(page, "Give up");
  await expect(headline(page)).toHaveText("Game over");
  await expect(page.getByText(/1.day/)).toBeVisible();
  await expectAccessible(page);

  await page.context().grantPermissions(["clipboard-read"]);
  await button(page, "Copy result").click();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^Lianliankan daily \d{4}-\d\d-\d\d$/),
    "84 tiles left",
    "1-day streak",
    server.url,
  ]);
});
