import type { Page } from "@playwright/test";
import type { DailyStatus, RoomInfo } from "../src/api/types.ts";
import {
  expect,
  expectAccessible,
  NETWORK_ERRORS,
  PHONE,
  SHORT_PHONE,
  test,
} from "./support/fixtures.ts";
import { pressBack, seatBar, setHidden } from "./support/habits.ts";
import { Line } from "./support/line.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import {
  announcement,
  button,
  enterRoom,
  signIn,
  startGame,
  storedPlayer,
} from "./support/room.ts";

test("Back in a duel asks first, and every page then leads back with the time left", async ({
  page,
  newPlayer,
  server,
}) => {
  const guest = await newPlayer(PHONE);
  const url = await enterRoom(page, server, { mode: "duel" });
  // The guest comes by the link, with no page of the site behind it.
  await guest.goto(url);
  for (const player of [page, guest]) await button(player, "I’m ready").click();
  await linkPair(guest, { by: "tap" });
  await pressBack(guest);
  await button(guest, "Keep playing").tap();
  await expect(guest).toHaveURL(url);
  await linkPair(guest, { by: "tap" });

  await pressBack(guest);
  await button(guest, "Leave the page").tap();
  await expect(seatBar(guest)).toContainText(/Duel · MediumReturn within 0:[0-3]\d/);
  await guest.getByRole("link", { name: "How to play" }).last().tap();
  await seatBar(guest).tap();
  await expect(ownTiles(guest)).toHaveCount(80);
});

test.describe("during a long countdown", () => {
  test.use({ flags: { "countdown-ms": 600_000 } });

  test("whoever queues again is led back to the match that they have", async ({
    page,
    newPlayer,
  }) => {
    await (await newPlayer()).goto("/quick/duel");
    await page.goto("/");
    await page.getByRole("link", { name: "Quick duel" }).click();
    await expect(page.locator(".curtain-count")).toBeVisible();
    const match = page.url();
    await pressBack(page);
    await button(page, "Leave the page").click();
    await expect(seatBar(page)).toContainText("Starting now");
    await page.getByRole("link", { name: "Quick race" }).click();
    await expect(page).toHaveURL(match);
  });

  test("a solo countdown waits while the phone is locked", async ({ page, server }) => {
    const url = await enterRoom(page, server, { mode: "daily" });
    const { token } = await storedPlayer(page);
    const phase = async () =>
      (await server.api<RoomInfo>(url.replace("/r/", "/rooms/"), { token })).phase;
    await expect(page.locator(".curtain-count")).toBeVisible();
    await setHidden(page, true);
    await expect.poll(phase).toBe("lobby");
    await setHidden(page, false);
    await expect.poll(phase).toBe("countdown");
    await page.close();
    await expect.poll(phase).toBe("lobby");
    expect((await server.api<DailyStatus>("/players/me/daily", { token })).attempted).toBe(false);
  });
});

test.describe("when a seat is held for 12 seconds", () => {
  test.use({ flags: { "seat-hold-ms": 12_000 } });

  test("watching the replay for longer keeps the seat, the hosting and the wins", async ({
    page: ada,
    newPlayer,
    server,
  }) => {
    const [bo, cy] = [await newPlayer(), await newPlayer()];
    await startGame([ada, bo, cy], server, { mode: "duel", layout: "0011" });
    await clearInBursts(ada);
    await ada.getByRole("link", { name: "Replay" }).click();
    for (const player of [bo, cy]) await button(player, "Rematch").click();
    await expect(seatBar(ada)).toContainText("They’re waiting for you");
    // Offered once the wait is over, which is when the seat would have gone.
    await expect(button(bo, "Start without")).toBeVisible({ timeout: 40_000 });
    await seatBar(ada).click();
    await expect(ada.locator('.standings [aria-current="true"]')).toContainText("1 win");
    await expect(button(ada, "Change the settings")).toBeVisible();
    await button(ada, "Rematch").click();
    await expect(ownTiles(ada)).toHaveCount(4);
  });

  test("those who are present play without a host who has gone, whose seat is kept", async ({
    page: host,
    newPlayer,
    server,
  }) => {
    const url = await enterRoom(host, server, { mode: "duel", seats: 3, layout: "0011" });
    await expect(button(host, "I’m ready")).toBeVisible();
    const [bo, cy] = [await newPlayer(), await newPlayer()];
    await host.goto("about:blank");
    for (const player of [bo, cy]) {
      await player.goto(url);
      await button(player, "I’m ready").click();
    }
    await button(bo, "Start now").click({ timeout: 40_000 });
    await expect(bo.locator(".seat")).toHaveCount(2);
    await expect(ownTiles(bo).first()).toBeVisible();
    await host.goto(url);
    await expect(announcement(host)).toContainText("Your seat is kept for the next game");
    await clearInBursts(bo);
    await expect(button(host, "Change the settings")).toBeVisible();
  });
});

test("a clock that could not be stopped is said to be running", async ({
  page,
  context,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const line = await Line.tap(page);
  await startGame([page], server, { mode: "timed" });
  await context.setOffline(true);
  await line.cut();
  await button(page, "Menu").click();
  await button(page, "Finish later").click();
  await expect(page.getByRole("dialog")).toContainText("The clock keeps running");
  await button(page, "Leave the page").click();
  await context.setOffline(false);
  await expect(seatBar(page)).toContainText(/Clock running: [34]:\d\d/);
});

test("a level that is left stops its clock, and the map goes on with it", async ({
  page,
  server,
}) => {
  await signIn(page, server, "Ada");
  await page.goto("/levels");
  await button(page, "Play level 1").click();
  await linkPair(page);
  const url = page.url();
  await pressBack(page);
  await expect(seatBar(page)).toContainText("10 tiles left");
  await button(page, "Continue level 1").click();
  await expect(page).toHaveURL(url);
  await button(page, "Resume").click();
  await expect(ownTiles(page)).toHaveCount(10);
});

test("unfinished games are told apart, and can be given up", async ({ page, server }) => {
  await page.setViewportSize(SHORT_PHONE.viewport);
  await startGame([page], server, { mode: "casual", size: "small" });
  await linkPair(page);
  const { token } = await storedPlayer(page);
  await page.goto(
    (await server.api<RoomInfo>("/rooms", { token, body: { mode: "casual", size: "small" } })).url,
  );
  await expect(ownTiles(page)).toHaveCount(48);
  await page.goto("/");
  await button(page, "All waiting games (2)").click();
  const rows = page.getByRole("dialog").getByRole("listitem");
  await expect(rows).toHaveText([/48 tiles left/, /46 tiles left/]);
  await expectAccessible(page);
  await rows.first().getByRole("button").click();
  await page
    .getByRole("dialog", { name: "Give up this game" })
    .getByRole("button", { name: "Give up this game" })
    .click();
  await expect(rows).toHaveText([/46 tiles left/]);
});

test("a hint outlasts a reload, and is paid for once", async ({ page, server }) => {
  await startGame([page], server, { mode: "timed" });
  await button(page, /^Hint/).click();
  await expect(page.locator(".hinted")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".hinted")).toHaveCount(2);
  await button(page, /^Hint/).click();
  await button(page, /^Shuffle/).click();
  await expect(page.locator(".timer-penalty")).toHaveText("25 s penalty");
});

test("the editor keeps its settings on Back, its drawing after Clear, and another tab's draft", async ({
  page,
  context,
}) => {
  const text = (tab: Page) => tab.getByRole("textbox", { name: "Layout as text" });
  const older = await context.newPage();
  await older.goto("/editor");
  await page.goto("/editor");
  await text(page).fill("????\n????");
  await page.getByLabel("Gravity").selectOption("down");
  await button(page, "Play this board").click();
  await expect(ownTiles(page)).toHaveCount(8);
  await pressBack(page);
  await expect(page.getByLabel("Gravity")).toHaveValue("down");
  await expect(text(older)).toHaveValue("????\n????");

  await button(page, "Clear").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(text(page)).toHaveValue("????\n????");
});

test("a seat that could not be left is led back to, though the first question about it fails", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const line = await Line.tap(page);
  const url = await enterRoom(page, server, { mode: "duel" });
  await expect(button(page, "I’m ready")).toBeVisible();
  await line.cut();
  await expect(page.locator(".offline-banner")).toBeVisible();
  await page.route("**/presence", (route) => route.abort(), { times: 1 });
  await button(page, "Leave").click();
  await expect(seatBar(page)).toHaveAttribute("href", url);
});
