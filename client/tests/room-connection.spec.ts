import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import { linkPair, ownTiles } from "./support/play.ts";
import { announcement, button, enterRoom, headline, signIn, startGame } from "./support/room.ts";

test.use({ flags: { "seat-hold-ms": 600_000 } });

test("a dropped connection returns to the seat, and to the moves it missed", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer();
  const line = await Line.tap(ada);
  await startGame([ada, bo], server, { mode: "duel" });
  await linkPair(ada);
  await line.cut();
  await expect(ada.locator(".offline-banner")).toHaveText("Connection lost. Reconnecting…");
  await expect(bo.locator('.seat[data-seat="0"]')).toContainText("Away");
  await expectAccessible(ada);
  await linkPair(bo);

  line.mend();
  await expect(ownTiles(ada)).toHaveCount(80);
  await expect(ada.locator(".offline-banner")).toBeHidden();
  await expect(ada.locator('.seat[aria-current="true"]')).toContainText("10 points");
  await linkPair(ada);
  await expect(ownTiles(bo)).toHaveCount(78);
});

test("a missed event is noticed, and made good by a new snapshot", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  const bo = await newPlayer();
  const line = await Line.tap(ada);
  await startGame([ada, bo], server, { mode: "duel" });
  line.hold();
  await linkPair(bo);
  line.discard();
  await linkPair(bo);
  await expect(ownTiles(ada)).toHaveCount(80);
});

test("a line that has gone silent is replaced", async ({ page, server }) => {
  const line = await Line.tap(page);
  await page.clock.install();
  await startGame([page], server, { mode: "casual" });
  line.hold();
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await page.locator(".offline-banner").isVisible()).toBe(true);
  }).toPass();
  line.release();
  await expect(page.locator(".offline-banner")).toBeHidden();
  await linkPair(page);
});

test("a tab that wakes reconnects without waiting for its next try", async ({ page, server }) => {
  const line = await Line.tap(page);
  await page.clock.install();
  await startGame([page], server, { mode: "casual", size: "small" });
  // With the clock stopped, no retry can come of a timer.
  await page.clock.pauseAt(Date.now() + 60_000);
  await line.cut();
  await expect(page.locator(".offline-banner")).toBeVisible();
  line.mend();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator(".offline-banner")).toBeHidden();
});

test("being offline is said, and play goes on once the network is back", async ({
  page,
  context,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const line = await Line.tap(page);
  await startGame([page], server, { mode: "casual", size: "small" });
  await context.setOffline(true);
  await line.cut();
  await expect(page.locator(".offline-banner")).toHaveText(/^You’re offline/);
  line.mend();
  await context.setOffline(false);
  await expect(announcement(page)).toHaveText("Connected again");
  await linkPair(page);
});

test("a game goes on after the server restarts under it", async ({ page, server, errors }) => {
  errors.allow(NETWORK_ERRORS);
  await startGame([page], server, { mode: "timed" });
  await linkPair(page);
  await server.stop();
  await expect(page.locator(".offline-banner")).toBeVisible();
  await server.start();
  await expect(page.locator(".offline-banner")).toBeHidden();
  await linkPair(page);
  await expect(ownTiles(page)).toHaveCount(80);
});

test("a seat taken over by another tab can be taken back", async ({ page, context, server }) => {
  const url = await startGame([page], server, { mode: "casual" });
  const tab = await context.newPage();
  await tab.goto(url);
  await expect(headline(page)).toHaveText("You’re playing somewhere else");
  await expectAccessible(page);
  await button(page, "Play here instead").click();
  await expect(ownTiles(page)).toHaveCount(84);
  await expect(headline(tab)).toHaveText("You’re playing somewhere else");
});

test("a room that does not exist says so, after saying that it is joining", async ({ page }) => {
  const line = await Line.tap(page);
  await line.cut();
  await page.goto("/r/ZZZZZZ");
  await expect(headline(page)).toHaveText("Joining the room…");
  await expectAccessible(page);
  line.mend();
  await expect(headline(page)).toHaveText("This room is gone");
  await expectAccessible(page);
});

test("a token that the server has forgotten gives way to a new guest on request", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const url = await enterRoom(page, server, { mode: "duel" });
  const guest = await newPlayer();
  const { token } = await signIn(guest, server, "Bo");
  const headers = { authorization: `Bearer ${token}` };
  await page.request.delete("/api/v1/players/me", { headers });
  await guest.goto(url);
  await expect(guest.locator("main")).toContainText("is no longer linked to Bo");
  await button(guest, "Continue as a new guest").click();
  await expect(button(guest, "I’m ready")).toBeVisible();
});

test.describe("during a long countdown", () => {
  test.use({ flags: { "countdown-ms": 600_000 } });

  test("no face is shown, and the name and language can be changed", async ({ page, server }) => {
    await enterRoom(page, server, { mode: "timed" });
    await expect(page.locator(".curtain-count")).toHaveText(/^\d+$/);
    await expect(ownTiles(page)).toHaveCount(0);
    await expectAccessible(page);

    await button(page, "Menu").click();
    await button(page, "Change my name").click();
    await page.getByRole("textbox").fill("Grace");
    await page.keyboard.press("Enter");
    await expect(page.locator(".seat")).toContainText("Grace");
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "简体中文" }).click();
    await expect(page.locator(".curtain")).toContainText("计时赛");
  });
});

test("a halted game says why, hides its board and stops its clock", async ({
  page: ada,
  server,
  newPlayer,
}) => {
  // An outage takes PostgreSQL, so the server's own tests hold the rest. Here only the snapshot says so.
  let halted = false;
  await ada.routeWebSocket(/socket$/, (socket) =>
    socket.connectToServer().onMessage((frame) => {
      socket.send(String(frame).replace('"halted":false', `"halted":${halted}`));
    }),
  );
  await startGame([ada, await newPlayer()], server, { mode: "duel" });
  await ada.clock.install();
  halted = true;
  await ada.reload();
  await expect(ada.locator(".curtain")).toContainText("The clock has stopped.");
  await expect(ada.locator(".game-stage > :first-child")).toHaveCSS("opacity", "0");
  const shown = await ada.getByRole("timer").textContent();
  await ada.clock.runFor(3000);
  await expect(ada.getByRole("timer")).toHaveText(String(shown));
  await expectAccessible(ada);
});
