import type { Identity, LeaderboardPage, RoomInfo } from "../src/api/types.ts";
import { deviceLink } from "./support/devices.ts";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { linkPair, ownTiles } from "./support/play.ts";
import { button, headline, signIn } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

test("a token in the address signs nobody in", async ({ page, server }) => {
  const { token } = await server.api<Identity>("/players", { body: { name: "Ada" } });
  await signIn(page, server, "Bo");
  await page.goto(`/players/me#token=${token}`);
  await expect(headline(page)).toHaveText("Bo");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("erasing removes the player's records, and their other device starts afresh", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const ada = await signIn(page, server, "Ada");
  await winGame(page, server, ada);
  const phone = await newPlayer();
  await phone.goto(await deviceLink(server, ada));
  await button(phone, "That’s me").click();
  await expect(phone.getByText("No. 1 of 1")).toBeVisible();
  // With the site open, it would be told at once.
  await phone.goto("about:blank");

  await page.goto("/players/me");
  await button(page, "Erase my player").click();
  await button(page, "Erase permanently").click();
  await expect(button(page, "Pick a name")).toBeVisible();
  expect((await server.api<LeaderboardPage>("/leaderboards/timed-small")).total).toBe(0);
  await page.goto(`/players/${ada.id}`);
  await expect(headline(page)).toHaveText("No such player");

  await phone.goto("/");
  await expect(phone.locator("main")).toContainText("is no longer linked to Ada");
  await button(phone, "Continue as a new guest").click();
  await button(phone, "Play now").click();
  await expect(ownTiles(phone).first()).toBeVisible();
});

test("the language follows the browser, and a switch reaches made-up names and errors", async ({
  page,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const chinese = await newPlayer({ locale: "zh-CN" });
  await chinese.goto("/");
  await expect(button(chinese, "马上开玩")).toBeVisible();

  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await page.goto("/players/me");
  await expect(headline(page)).toHaveText(/^\p{Script=Han}+$/u);
  await button(page, "修改昵称").click();
  await page.getByRole("textbox").fill("长".repeat(25));
  await button(page, "保存").click();
  await expect(page.getByRole("alert")).toHaveText("昵称需为 1 到 24 个可见字符。");
});

test("a browser that refuses to store anything can still play", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.goto("/");
  await page.getByRole("radio", { name: "Small" }).check();
  await button(page, "Play now").click();
  await linkPair(page);
  await expect(ownTiles(page)).toHaveCount(46);
});

test("a player with too many unfinished games is led to the oldest", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const { token } = await signIn(page, server, "Ada");
  const open = () => server.api<RoomInfo>("/rooms", { token, body: { mode: "duel" } });
  for (let room = 0; room < 100; room++) await open();
  await page.goto("/");
  await button(page, "Play now").click();
  await page.getByRole("link", { name: "Go to the oldest game" }).click();
  await button(page, "Leave").click();
  await button(page, "Play now").click();
  await expect(ownTiles(page).first()).toBeVisible();
});
