import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import {
  clearBoard,
  linkInBurst,
  linkPair,
  ownBoard,
  ownTiles,
  pick,
  readBoard,
} from "./support/play.ts";
import {
  addBot,
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  firstLink,
  headline,
  signIn,
  startGame,
} from "./support/room.ts";

/** Cheap to draw, so that four pages keep a race's pace on a busy machine. */
const CALM = { viewport: { width: 640, height: 600 }, reducedMotion: "reduce" } as const;

const standings = (page: Page) => page.locator(".standing-who > b, .standing-figure");

test("two browsers play a duel from the home page's link to one result, through a reload", async ({
  page: host,
  newPlayer,
}) => {
  await host.goto("/");
  await host.getByRole("radio", { name: "Small" }).check();
  await button(host, "Duel a friend").click();
  const guest = await newPlayer();
  await guest.goto(await host.locator(".share-link input").inputValue());
  for (const page of [host, guest]) await button(page, "I’m ready").click();

  for (let left = 48; left > 0; left -= 2) {
    if (left === 24) await guest.reload();
    const mover = left % 8 === 0 ? guest : host;
    await expect(ownTiles(mover)).toHaveCount(left);
    await linkPair(mover);
  }

  await expect(headline(host)).toHaveText("You win!");
  await expect(headline(guest)).toHaveText(/ wins$/);
  await expect(standings(guest)).toHaveText(await standings(host).allTextContents());
  await expect(standings(guest)).toHaveCount(4);

  await button(guest, "Rematch").click();
  await expect(host.locator(".standings")).toContainText("Wants a rematch");
  for (const page of [host, guest]) await expectAccessible(page);
  await button(host, "Rematch").click();
  await expect(ownTiles(guest)).toHaveCount(48);
  await expect(guest.getByTitle("Games won")).toHaveText("1");
});

test("a rival's selection shows, and a contested pair is lost as just that", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer();
  const line = await Line.tap(bo);
  await startGame([ada, bo], server, { mode: "duel", size: "small" });
  const { board, link } = await firstLink(ada);
  await pick(ada, board, [link[0]]);
  await expect(bo.locator(`[data-id="${link[0].id}"] .rival-mark[data-seat="0"]`)).toBeVisible();
  await expectAccessible(bo);
  // Counts as the line's last sign of life, so that it is not given up while it is held.
  await button(ada, "Say something").click();
  await button(ada, "Good luck!").click();
  await expect(announcement(bo)).toHaveText("Ada: Good luck!");

  line.hold();
  await pick(ada, board, [link[1]]);
  await expect(ownTiles(ada)).toHaveCount(46);
  await pick(bo, board, link);
  await expect(bo.locator(".pending")).toHaveCount(2);
  line.release();
  await expect(announcement(bo)).toHaveText(/Ada took that pair first|shuffled for free/);
  await expect(ownTiles(bo)).toHaveCount(46);
});

test("co-op pools its hints and is won together", async ({ page: ada, server, newPlayer }) => {
  const bo = await newPlayer();
  await startGame([ada, bo], server, { mode: "coop", layout: "????\n????" });
  await button(ada, /^Hint/).click();
  await expect(button(bo, /^Hint/).locator(".tool-count")).toHaveText("1");
  await clearBoard(bo);
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText("Cleared together!");
});

test("three race with an item, while a spectator chooses whom to watch", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const guest = () => newPlayer(CALM);
  const [bo, cy, spectator] = [await guest(), await guest(), await guest()];
  const race = { mode: "race", size: "small", items: true, time_limit_ms: 600_000 } as const;
  const url = await startGame([ada, bo, cy], server, race);
  // Their links keep them from idling out, and make room for an obstacle.
  const rivalsLink = () => Promise.all([linkPair(bo), linkPair(cy)]);
  await rivalsLink();
  await spectator.goto(`${url}?watch`);
  await linkPair(ada);
  await rivalsLink();

  await button(spectator, "Watch Cy").click();
  await expect(spectator.getByText("Watching Cy")).toBeVisible();
  await expect
    .poll(() => readBoard(spectator.locator(".game-table")))
    .toEqual(await readBoard(ownBoard(cy)));
  await expect(ada.locator('.seat[data-seat="2"] .tile')).toHaveCount(44);
  await expect(ada.locator('.seat[data-seat="2"]')).toContainText("44 left");

  await button(ada, "Aim items at Cy").click();
  const item = ada.locator(".item:enabled").first();
  while (!(await item.count())) await linkInBurst(ada, 4);
  await rivalsLink();
  const name = await item.locator(".tool-words").innerText();
  const isHostile = /Flip|Fog|Freeze|Obstacle/.test(name);
  await item.click();
  await expect(announcement(spectator)).toHaveText(
    isHostile ? `Ada sent ${name} to Cy.` : `Ada used ${name}.`,
  );

  await rivalsLink();
  await clearBoard(ada);
  await expect(headline(ada)).toHaveText("You win!");
  for (const page of [bo, cy, spectator]) await expect(headline(page)).toHaveText("Ada wins");
});

test("an idle racer is warned, goes out, and watches the bots race on", async ({
  page,
  server,
}) => {
  await enterRoom(page, server, { mode: "race", seats: 3, items: true });
  await addBot(page, "Easy");
  await addBot(page, "Easy");
  await button(page, "I’m ready").click();
  await expect(ownTiles(page).first()).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator(".urgent")).toHaveText(/Link within \d+ s/, { timeout: 60_000 });
  await expect(page.getByText(/^Watching .* bot$/)).toBeVisible();
  await expect(ownBoard(page)).toHaveCount(0);
  await expectAccessible(page);
});

test("a bot is labelled, and plays a duel to its end", async ({ page, server }) => {
  await enterRoom(page, server, { mode: "duel", size: "small" });
  await addBot(page, "Hard");
  await button(page, "I’m ready").click();
  const bot = page.locator(".seat", { hasText: "Hard bot" });
  await expect(bot.locator(".seat-figure")).toHaveText(/[1-9]/);
  await clearBoard(page);
  await expect(page.locator(".standings")).toContainText("Hard bot");
  await button(page, "Rematch").click();
  await expect(bot).toBeVisible();
});

test("a latecomer to a full room watches", async ({ page: ada, server, newPlayer }) => {
  const url = await startGame([ada, await newPlayer()], server, { mode: "duel", size: "small" });
  const late = await newPlayer();
  await late.goto(url);
  await expect(announcement(late)).toHaveText(
    "This game has begun. You’ll be offered the next seat.",
  );
  await linkPair(ada);
  await expect(late.getByRole("img", { name: "A board with 46 tiles" })).toBeVisible();
  await expectAccessible(late);

  await confirmInMenu(ada, "Leave the room");
  await expect(headline(late)).toHaveText("Bo wins");
  await late.getByRole("link", { name: "Take a seat" }).click();
  await expect(late.locator(".standings")).toContainText("Just joined");
});

test("a quick match ends with a change of rating and a new search", async ({ page, newPlayer }) => {
  const rival = await newPlayer();
  for (const seeker of [page, rival]) await seeker.goto("/quick/duel");
  await expect(ownTiles(page).first()).toBeVisible();
  await confirmInMenu(page, "Give up");
  await expect(page.locator(".result-figure")).toHaveText(/^\d+ −\d+$/);
  await expect(rival.locator(".result-figure")).toHaveText(/^\d+ \+\d+$/);
  await page.getByRole("link", { name: "New match" }).click();
  await expect(page).toHaveURL("/quick/duel");
  await expect(rival.locator(".standings")).toContainText("Left the room");
});

test.describe("with seats held only briefly", () => {
  test.use({ flags: { "seat-hold-ms": 5000 } });

  test("a quick match whose rival never arrives offers a new search", async ({
    page,
    server,
    newPlayer,
  }) => {
    const rival = await newPlayer();
    await rival.routeWebSocket(/rooms/, (socket) => socket.close());
    await signIn(rival, server, "Bo");
    for (const seeker of [rival, page]) await seeker.goto("/quick/race");
    await expect(headline(page)).toHaveText(/Opponent found!|This match was cancelled/);
    await expectAccessible(page);
    await expect(headline(page)).toHaveText("This match was cancelled");
    await expectAccessible(page);
    await page.getByRole("link", { name: "New match" }).click();
    await expect(page).toHaveURL("/quick/race");
  });
});
