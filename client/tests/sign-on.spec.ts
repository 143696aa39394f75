import type { Page } from "@playwright/test";
import { BASE_PATH } from "./support/behind-nginx.ts";
import { answerDialog } from "./support/console.ts";
import { deviceLink } from "./support/devices.ts";
import { expect, NETWORK_ERRORS } from "./support/fixtures.ts";
import { clearInBursts } from "./support/play.ts";
import { announcement, button, headline, storedPlayer } from "./support/room.ts";
import { logIn, signOn, test } from "./support/sign-on.ts";

test.use({ membersOnly: false, reducedMotion: "reduce" });

/** Returns their name, with their profile open. */
async function guestWithARecord(page: Page): Promise<string> {
  await page.goto("levels");
  await button(page, "Play level 1").click();
  await clearInBursts(page);
  await page.getByRole("link", { name: "Your profile" }).click();
  await expect(button(page, "Sign in with School ID")).toBeVisible();
  return String(await headline(page).textContent());
}

test("a guest who signs on keeps their records, and has them on any device", async ({
  page,
  newPlayer,
}) => {
  const name = await guestWithARecord(page);
  await signOn(page, "fang");
  await expect(page.getByText("Sign in with School ID to get this player back")).toBeVisible();
  await expect(headline(page)).toHaveText(name);

  const laptop = await newPlayer();
  await laptop.goto("players/me");
  await signOn(laptop, "fang");
  await expect(announcement(laptop)).toHaveText(`Signed in as ${name}.`);
  await expect(laptop.locator("main")).toContainText("Level 1");

  // Another guest with records would be left behind, so it asks.
  const tablet = await newPlayer();
  const other = await guestWithARecord(tablet);
  await signOn(tablet, "fang");
  await expect(tablet.getByRole("dialog")).toContainText(`This device will forget ${other}`);
  await answerDialog(tablet, "Cancel");
  await expect(headline(tablet)).toHaveText(other);
  await page.reload();
  await expect(button(page, /^Remove/)).toHaveCount(1);
});

test("an account that is disconnected leads to another player, and a link cannot slip one under it", async ({
  page,
  server,
  newPlayer,
}) => {
  const name = await guestWithARecord(page);
  await signOn(page, "intruder");
  await button(page, "Disconnect").click();
  await answerDialog(page, "Disconnect");
  await expect(button(page, "Sign in with School ID")).toBeVisible();

  const laptop = await newPlayer();
  await laptop.goto(await deviceLink(server, await storedPlayer(page, BASE_PATH)));
  await expect(laptop.getByRole("dialog", { name: `Play as ${name}?` })).toBeVisible();
  await answerDialog(laptop, "Cancel");
  await signOn(laptop, "intruder");
  await expect(button(laptop, "Disconnect")).toBeVisible();
  await expect(laptop.locator("main")).not.toContainText("Level 1");
});

test("an answer that is meant for another browser signs nobody on, and one that is cancelled says so", async ({
  page,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.route("**/api/v1/sign-on", (route) => route.abort());
  await page.goto("players/me");
  await signOn(page, "mallory");
  await expect(headline(page)).toHaveText("You’re not signed in");

  const victim = await newPlayer();
  await victim.goto("players/me");
  await button(victim, "Sign in with School ID").click();
  await victim.getByRole("link", { name: "Cancel" }).click();
  await expect(victim.locator("main")).toContainText("The sign-in was cancelled");
  await victim.goto(page.url());
  await expect(victim.locator("main")).toContainText("started in another browser");

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText("Sign in with School ID to get this player back")).toBeVisible();
});

test("the next person at a shared computer chooses their own account", async ({ page }) => {
  await page.goto("players/me");
  await signOn(page, "First");
  await expect(button(page, "Disconnect")).toBeVisible();
  const first = await storedPlayer(page, BASE_PATH);
  await button(page, /^Sign out/).click();
  await answerDialog(page, "Sign out");
  await expect(button(page, "Play now")).toBeVisible();
  await page.getByRole("link", { name: "Your profile" }).click();
  await signOn(page, "Second");
  await expect(button(page, "Disconnect")).toBeVisible();
  expect((await storedPlayer(page, BASE_PATH)).id).not.toBe(first.id);
});

test("two tabs that wait at the provider both sign on, and a used answer leads home", async ({
  page,
}) => {
  await page.goto("players/me");
  await button(page, "Sign in with School ID").click();
  const second = await page.context().newPage();
  await second.goto("players/me");
  await button(second, "Sign in with School ID").dblclick();
  await expect(second.getByPlaceholder("Enter any login")).toBeVisible();
  let wayBack = "";
  second.on("request", (request) => {
    if (request.url().includes("/sign-on?")) wayBack = request.url();
  });
  for (const tab of [page, second]) {
    await tab.bringToFront();
    await logIn(tab, "fang");
    await expect(announcement(tab)).toContainText("Signed in as");
    await expect(button(tab, "Disconnect")).toBeVisible();
  }
  await second.goto(wayBack);
  await expect(button(second, "Play now")).toBeVisible();
});
