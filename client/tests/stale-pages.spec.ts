import type { DailyStatus, Identity, Profile } from "../src/api/types.ts";
import { deviceLink } from "./support/devices.ts";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { ownTiles } from "./support/play.ts";
import {
  announcement,
  button,
  confirmInMenu,
  enterRoom,
  headline,
  signIn,
  startGame,
  storedPlayer,
} from "./support/room.ts";

test("Erase never takes another player than the one shown, even in a tab that missed the switch", async ({
  page,
  context,
  server,
}) => {
  const bo = await server.api<Identity>("/players", { body: { name: "Bo" } });
  const ada = await signIn(page, server, "Ada");
  // As a frozen tab does, it hears nothing of other tabs.
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await page.goto("/players/me");
  await button(page, "Erase my player").click();
  await expect(page.getByRole("dialog", { name: "Erase Ada?" })).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(await deviceLink(server, bo));
  await button(tab, "Switch").click();
  await expect(headline(tab)).toHaveText("Bo");

  await button(page, "Erase permanently").click();
  await expect(headline(page)).toHaveText("Bo");
  await expect(announcement(page)).toContainText("out of date");
  for (const { id, name } of [ada, bo])
    expect((await server.api<Profile>(`/players/${id}`)).name).toBe(name);
});

test("tabs and devices follow a rename and an erasure", async ({
  page,
  context,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const ada = await signIn(page, server, "Ada");
  const [tab, phone] = [await context.newPage(), await newPlayer()];
  await phone.goto(await deviceLink(server, ada));
  await button(phone, "That’s me").click();
  await phone.getByRole("link", { name: "Lianliankan" }).click();
  await tab.goto("/");
  await page.goto("/players/me");
  await button(page, "Change your name").click();
  await page.getByRole("textbox").fill("Grace");
  await page.keyboard.press("Enter");
  await expect(button(tab, "Grace")).toBeVisible();
  await setHidden(phone, false);
  await expect(button(phone, "Grace")).toBeVisible();

  await button(page, "Erase my player").click();
  await button(page, "Erase permanently").click();
  await button(tab, "Continue as a new guest").click();
  await expect(button(tab, "Pick a name")).toBeVisible();
  await setHidden(phone, false);
  await expect(phone.locator("main")).toContainText("is no longer linked to Grace");
});

test("at midnight the daily board turns, and yesterday's practice cannot spend today's try", async ({
  page,
  context,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await server.setClock(600_000);
  await startGame([page], server, { mode: "daily" });
  await confirmInMenu(page, "Give up");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, /Daily board/)).toContainText("84 tiles left");
  const sleeper = await context.newPage();
  await sleeper.goto("/");
  await button(sleeper, /Daily board.*84 tiles left/).click();

  await server.setClock(3000);
  await setHidden(page, false);
  await expect(button(page, /Daily board/)).toContainText("Not played today");
  await button(sleeper, "Play again, unranked").click();
  await expect(button(sleeper, /Daily board/)).toContainText("Not played today");
  await expect(sleeper.getByRole("dialog")).toBeHidden();
  const { token } = await storedPlayer(page);
  expect((await server.api<DailyStatus>("/players/me/daily", { token })).attempted).toBe(false);
});

test("a second tab joins the daily game under way, and a second try says that it is unranked", async ({
  page,
  context,
  server,
}) => {
  const url = await startGame([page], server, { mode: "daily" });
  await expect(page.getByText("Unranked", { exact: true })).toBeHidden();
  const tab = await context.newPage();
  await tab.goto("/");
  await button(tab, /Daily board/).click();
  await expect(tab).toHaveURL(url);
  await confirmInMenu(tab, "Give up");
  await button(tab, "Practise this board").click();
  await expect(tab.getByText("Unranked")).toBeVisible();
});

test.describe("during a long countdown", () => {
  test.use({ flags: { "countdown-ms": 600_000 } });

  test("a run that will not be ranked says why, and promises no rank", async ({ page, server }) => {
    await enterRoom(page, server, { mode: "timed", gravity: "down" });
    await expect(page.locator(".curtain")).toContainText("Not ranked: the rules were changed.");
    await expect(page.locator(".curtain")).not.toContainText("climb the leaderboard");
  });
});

for (const junk of [
  "{",
  "null",
  '{"id":1,"token":{}}',
  '{"id":"a","name":"b","token":"令牌\\n"}',
]) {
  test(`the site opens, and is played, with ${junk} under every stored name`, async ({
    page,
    errors,
  }) => {
    errors.allow(NETWORK_ERRORS);
    await page.goto("/how-to-play");
    await page.evaluate((junk) => {
      const names = "identity theme language effects music size draft draft-undo draft-settings";
      for (const name of names.split(" ")) localStorage.setItem(`lianliankan.${name}`, junk);
      history.replaceState({ index: junk, scroll: null }, "", "/editor");
    }, junk);
    await page.reload();
    await expect(page.getByRole("radio", { name: "Casual" })).toBeChecked();
    await page.getByRole("link", { name: "Lianliankan" }).click();
    await button(page, "Play now").click();
    await expect(ownTiles(page).first()).toBeVisible();
  });
}

test("a page that could not load returns once the server answers, with no word from the browser", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(/Failed to load resource|the server did not answer/);
  await signIn(page, server, "Ada");
  await expect(headline(page)).toHaveText("How to play");
  await page.route("**/*", (route) => route.abort());
  await page.getByRole("link", { name: "Levels" }).click();
  await expect(page.getByRole("alert")).toContainText("Can’t reach the server");
  await page.unrouteAll();
  await expect(button(page, "Play level 1")).toBeVisible();
});
