import { expect, PHONE, test } from "./support/fixtures.ts";
import { doubleTap } from "./support/habits.ts";
import { Line } from "./support/line.ts";
import { ownBoard, ownTiles, pick, readBoard } from "./support/play.ts";
import {
  announcement,
  button,
  enterRoom,
  headline,
  startGame,
  storedPlayer,
} from "./support/room.ts";
import { winGame } from "./support/runs.ts";

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const gapMs of [130, 250]) {
  test(`a double tap ${gapMs} ms apart does each job once`, async ({ page, server }) => {
    await page.clock.install();
    await enterRoom(page, server, { mode: "coop", seats: 4 });
    await doubleTap(page.getByRole("button", { name: "Easy", exact: true }), gapMs);
    await doubleTap(button(page, "I’m ready"), gapMs);
    await expect(page.locator(".lobby-seats > li")).toHaveText([
      /Ready/,
      /Easy bot/,
      /Free/,
      /Free/,
    ]);
    await button(page, "Start now").tap();
    await expect(ownTiles(page).first()).toBeVisible();
    await doubleTap(button(page, /^Shuffle/), gapMs);
    await button(page, "Menu").tap();
    await expect(button(page, /^Shuffle/).locator(".tool-count")).toHaveText("1");
    await doubleTap(button(page, "Give up"), gapMs);
    await page
      .getByRole("dialog", { name: "Give up" })
      .getByRole("button", { name: "Cancel" })
      .tap();
    await expect(ownTiles(page).first()).toBeVisible();
  });
}

test("a double tap presses nothing in the dialog that it opens", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await doubleTap(button(page, /Custom room/), 150);
  const dialog = page.getByRole("dialog", { name: "Custom room" });
  await expect(dialog.locator("label:has(input:checked)")).toHaveText([
    "Duel",
    "2",
    "None",
    "Medium",
    /Paths may/,
  ]);
});

test("what the server knows arrives late, and moves nothing within the home page", async ({
  page,
  server,
}) => {
  await startGame([page], server, { mode: "casual" });
  await winGame(page, server, await storedPlayer(page), { mode: "daily" });
  const late: (() => void)[] = [];
  await page.route("**/players/me/*", (route) => void late.push(() => route.continue()));
  await page.goto("/");
  // Presence, the daily board, contests, rivals and challenges.
  await expect.poll(() => late.length).toBe(5);
  // The card for the unfinished game takes space above the whole page.
  const places = () =>
    page.locator(".hero .button, .mode-card").evaluateAll((all) => {
      const top = Number(document.querySelector(".hero")?.getBoundingClientRect().top);
      return all
        .map((node) => node.getBoundingClientRect())
        .map(({ x, y, width, height }) => [x, y - top, width, height]);
    });
  const before = await places();
  for (const answer of late) answer();
  await expect(page.locator(".continue")).toContainText("Casual");
  await expect(button(page, /Daily board/)).toContainText("1-day streak");
  expect(await places()).toEqual(before);
});

test("a control that takes another's place takes no tap meant for that one", async ({ page }) => {
  await page.goto("/how-to-play");
  await page.getByRole("link", { name: "Lianliankan" }).tap();
  await expect(button(page, "Play now")).toBeVisible();
  const pressed = await button(page, "Play now").evaluate(async (play) => {
    const frames = async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    };
    while (document.querySelector(".tap-shield:not([hidden])")) await frames();
    const { x, y } = play.getBoundingClientRect();
    play.remove();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return document.elementFromPoint(x + 40, y + 20)?.closest("button")?.textContent ?? null;
  });
  expect(pressed).toBeNull();
  await button(page, "Duel a friend").tap();
  await expect(button(page, "I’m ready")).toBeVisible();
});

test("under lag each command builds on those that are still on their way", async ({
  page,
  server,
}) => {
  const line = await Line.tap(page);
  await startGame([page], server, { mode: "timed" });
  await page.keyboard.press("h");
  await expect(page.locator(".hinted")).toHaveCount(2);
  const board = await readBoard(ownBoard(page));
  const ids = await page
    .locator(".hinted")
    .evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.id)));

  line.hold();
  await pick(
    page,
    board,
    board.tiles.filter(({ id }) => ids.includes(id)),
    "tap",
  );
  for (const key of ["h", "p", "p", "s", "s", "s"]) await page.keyboard.press(key);
  line.release();
  await expect(page.locator(".timer-penalty")).toHaveText("50 s penalty");
  await expect(ownTiles(page)).toHaveCount(82);
  await expect(announcement(page)).not.toHaveText("You have none left.");
});

test("a player is not made ready for settings that they have not seen", async ({
  page: host,
  newPlayer,
  server,
}) => {
  const url = await enterRoom(host, server, { mode: "duel" });
  const guest = await newPlayer();
  const line = await Line.tap(guest);
  await guest.goto(url);
  await expect(button(guest, "I’m ready")).toBeVisible();
  line.hold();
  await host.getByRole("button", { name: "Change", exact: true }).tap();
  await host.getByRole("radio", { name: "Race" }).check();
  await button(host, "Apply").tap();
  await expect(headline(host)).toHaveText(/Race/);
  await button(guest, "I’m ready").click();
  line.release();
  await expect(announcement(guest)).toContainText("Something changed");
  await expect(button(guest, "I’m ready")).toBeVisible();
});

test("a command that cannot be sent says so", async ({ page, server }) => {
  const line = await Line.tap(page);
  await startGame([page], server, { mode: "casual" });
  await line.cut();
  await expect(page.locator(".offline-banner")).toBeVisible();
  await button(page, "Shuffle").tap();
  await expect(announcement(page)).toHaveText("Not sent: there’s no connection.");
});
