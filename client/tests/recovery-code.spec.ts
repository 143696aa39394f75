import type { Page } from "@playwright/test";
import type { Identity } from "../src/api/types.ts";
import { answerDialog } from "./support/console.ts";
import { CALM_PHONE } from "./support/contest.ts";
import { addDevice, codeWorks, makeRecoveryCode, typeCode } from "./support/devices.ts";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { clearInBursts } from "./support/play.ts";
import { button, enterRoom, signIn, storedPlayer } from "./support/room.ts";
import { winGame } from "./support/runs.ts";
import type { Server } from "./support/server.ts";

const QUESTION = "Replace your recovery code?";

test.use(CALM_PHONE);
test.beforeEach(({ errors }) => errors.allow(NETWORK_ERRORS));

async function earnTheOffer(page: Page, server: Server): Promise<void> {
  await enterRoom(page, server, { mode: "timed", size: "small" });
  await clearInBursts(page);
  await page.getByRole("link", { name: "Home" }).click();
  await expect(button(page, "Get a recovery code")).toBeVisible();
}

async function makeCodeOnAnotherDevice(page: Page, server: Server): Promise<string> {
  return makeRecoveryCode(server, await addDevice(server, await storedPlayer(page)));
}

test("the home page and the profile ask before they replace a code that another device has just made", async ({
  page,
  server,
}) => {
  await earnTheOffer(page, server);
  const code = await makeCodeOnAnotherDevice(page, server);
  await button(page, "Get a recovery code").click();
  await expect(page.getByRole("dialog", { name: QUESTION })).toBeVisible();
  await answerDialog(page, "Cancel");
  await expect(button(page, "Get a recovery code")).toBeHidden();
  expect(await codeWorks(server, code)).toBe(true);

  await page.goto("/players/me");
  await button(page, "Recovery code").click();
  await answerDialog(page, "Replace it");
  expect(await codeWorks(server, await page.locator(".recovery-code").innerText())).toBe(true);
  expect(await codeWorks(server, code)).toBe(false);
});

test("the home page takes its offer back once another device has made a code", async ({
  page,
  server,
}) => {
  await earnTheOffer(page, server);
  await makeCodeOnAnotherDevice(page, server);
  await setHidden(page, false);
  await expect(button(page, "Get a recovery code")).toBeHidden();
  await page.reload();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(page.locator(".keep-safe")).toHaveCount(0);
});

test("saving a code before a switch asks too", async ({ page, server }) => {
  const ada = await server.api<Identity>("/players", { body: { name: "Ada" } });
  await winGame(page, server, await signIn(page, server, "Bo"));
  await page.goto("/players/me");
  await button(page, "Enter a code").click();
  await typeCode(page, await makeRecoveryCode(server, ada));
  await expect(button(page, "Get a recovery code first")).toBeVisible();
  const code = await makeCodeOnAnotherDevice(page, server);
  await button(page, "Get a recovery code first").click();
  await expect(page.getByRole("dialog", { name: QUESTION })).toBeVisible();
  expect(await codeWorks(server, code)).toBe(true);
});
