import type { Page } from "@playwright/test";
import type { LeaderboardPage } from "../src/api/types.ts";
import { expect, expectAccessible, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import type { SeenBoard } from "./support/links.ts";
import {
  clearBoard,
  linkInBurst,
  linkPair,
  middleOf,
  ownBoard,
  ownTiles,
  readBoard,
} from "./support/play.ts";
import { button, confirmInMenu, enterRoom, headline, signIn, startGame } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

const boards = (page: Page) => page.locator(".replay-stage .board");
const slider = (page: Page) => page.getByRole("slider", { name: "Position" });

test("scrubbing shows the board that the game had at that moment", async ({ page, server }) => {
  // Only two faces, in columns that always leave a link, so that every move is the player's.
  await enterRoom(page, server, {
    mode: "casual",
    gravity: "down",
    layout: "0101\n1010\n0101\n1010",
  });
  await expect(ownTiles(page)).toHaveCount(16);
  const moments: SeenBoard[] = [await readBoard(ownBoard(page))];
  for (let move = 0; move < 3; move++) {
    await linkPair(page);
    moments.push(await readBoard(ownBoard(page)));
  }
  await page.keyboard.press("s");
  await expect.poll(() => readBoard(ownBoard(page))).not.toEqual(moments.at(-1));
  moments.push(await readBoard(ownBoard(page)));
  await clearBoard(page);
  await page.getByRole("link", { name: "Replay" }).click();

  for (const move of [4, 1, 3, 0, 2]) {
    await slider(page).fill(String(move));
    expect(await readBoard(boards(page))).toEqual(moments[move]);
  }
  await page.getByRole("radio", { name: "4×" }).check();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(boards(page).locator(".tile")).toHaveCount(0);
});

test("a race's replay has a board for each player", async ({ page, server, newPlayer }) => {
  const rival = await newPlayer();
  await startGame([page, rival], server, { mode: "race", layout: "0011" });
  await clearBoard(rival);
  await page.getByRole("link", { name: "Replay" }).click();
  await slider(page).fill("1");
  await expect(boards(page).nth(1).locator(".tile")).toHaveCount(2);
  await expect(boards(page).nth(0).locator(".tile")).toHaveCount(4);
  await expectAccessible(page);
});

test("racing a ghost is on its deal, and unranked", async ({ page, server, newPlayer }) => {
  const game = await winGame(page, server, await signIn(page, server, "Ada"));
  const racer = await newPlayer({ reducedMotion: "reduce" });
  await racer.goto(`/games/${game}`);
  await expect(boards(racer).locator(".tile")).toHaveCount(48);
  const deal = await readBoard(boards(racer));
  await button(racer, "Race this game’s ghost").click();
  await expect(ownTiles(racer)).toHaveCount(48);
  expect(await readBoard(ownBoard(racer))).toEqual(deal);
  await linkInBurst(racer, 20);
  await clearBoard(racer);
  await expect(racer.getByText("Not ranked: this board was already known.")).toBeVisible();
  const { entries } = await server.api<LeaderboardPage>("/leaderboards/timed-small");
  expect(entries.map(({ game_id }) => game_id)).toEqual([game]);
});

test("on a phone, the ghost can be raced without scrolling", async ({ newPlayer, server }) => {
  const page = await newPlayer(PHONE);
  const game = await winGame(page, server, await signIn(page, server, "Ada"));
  // Whatever could be tapped while the replay loads would hold up the button that takes its place.
  await page.route(`**/api/v1/games/${game}`, async (route) => {
    await expect(page.getByRole("link", { name: "Twemoji" })).not.toBeInViewport();
    await route.continue();
  });
  await page.goto(`/games/${game}`);
  const { x, y } = await middleOf(button(page, "Race this game’s ghost"));
  await page.touchscreen.tap(x, y);
  await expect(headline(page)).toHaveText("Ghost race");
});

test("today's daily replay is for those who have played it", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const game = await winGame(page, server, await signIn(page, server, "Ada"), { mode: "daily" });
  await page.goto("/");
  await button(page, /Daily board.*1-day streak/).click();
  await expect(button(page, "Copy result")).toBeVisible();
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(slider(page)).toBeVisible();

  const stranger = await newPlayer();
  await stranger.goto(`/games/${game}`);
  await expect(headline(stranger)).toHaveText("No peeking!");
  await button(stranger, "Play today’s board").click();
  await expect(ownTiles(stranger)).toHaveCount(84);
});

test("a game in which nobody linked shows its result, and says why it has no replay", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  await startGame([ada, await newPlayer()], server, { mode: "duel" });
  await confirmInMenu(ada, "Give up");
  await ada.getByRole("link", { name: "Replay" }).click();
  await expect(ada.getByText("No player made a link in this game.")).toBeVisible();
  await expect(ada.locator(".replay-about li")).toHaveText([/Ada.*Gave up/, /Bo.*No\. 1/]);
  await expect(button(ada, "Play this board")).toHaveCount(0);
  await expectAccessible(ada);
});
