import type { Page } from "@playwright/test";
import { typeCode } from "./support/devices.ts";
import { expect, expectAccessible, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { clearInBursts, ownTiles } from "./support/play.ts";
import { button, enterRoom, headline, signIn, storedPlayer } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

const IPHONE = {
  ...PHONE,
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
};

async function showLinkCode(page: Page): Promise<{ link: string; code: string }> {
  await page.goto("/players/me");
  await expect(page.getByText("This device")).toBeVisible();
  await button(page, "Use on another device").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  return { link, code: await page.locator(".secret-code").innerText() };
}

test("a phone is linked to a laptop once it has agreed, and is cut off in the middle of a game", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const ada = await signIn(page, server, "Ada");
  const { link } = await showLinkCode(page);
  await expectAccessible(page);
  const phone = await newPlayer(IPHONE);
  await phone.goto(link);
  await expect(phone.getByRole("dialog", { name: "Play as Ada?" })).toBeVisible();
  expect(await phone.evaluate(() => localStorage.getItem("lianliankan.identity"))).toBeNull();
  await button(phone, "That’s me").click();
  await expect(headline(phone)).toHaveText("Ada");
  expect((await storedPlayer(phone)).token).not.toBe(ada.token);
  await expect(page.getByRole("dialog")).toBeHidden();

  const latecomer = await newPlayer();
  await latecomer.goto(link);
  await expect(latecomer.locator("body > .live-region")).toHaveText(
    "This link doesn’t work any more.",
  );

  await phone.goto("/");
  await button(phone, "Play now").click();
  await expect(ownTiles(phone).first()).toBeVisible();
  await button(page, "Remove: Safari · iPhone").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(phone.locator("main")).toContainText("is no longer linked to Ada");
  await expect(button(page, "Remove: Safari · iPhone")).toBeHidden();
  await phone.evaluate(() => localStorage.clear());
  await phone.goto("/players/me");
  await expect(phone.getByText("This device", { exact: true })).toBeVisible();
  await expect(headline(phone)).not.toHaveText("Ada");
});

test("the link code closes once it is used, even if it was opened before the devices had loaded", async ({
  page,
  server,
}) => {
  await signIn(page, server, "Ada");
  const late: (() => void)[] = [];
  await page.route("**/players/me/devices", (route) => void late.push(() => route.continue()), {
    times: 1,
  });
  await page.goto("/players/me");
  await button(page, "Use on another device").click();
  const code = await page.locator(".secret-code").innerText();
  for (const answer of late) answer();
  await expect(page.getByText("This device")).toBeVisible();
  await server.api("/devices", { body: { code } });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a device with records of its own is told what becomes of them, and can keep a way back", async ({
  page,
  server,
  newPlayer,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await signIn(page, server, "Ada");
  const { code } = await showLinkCode(page);
  const phone = await newPlayer(PHONE);
  await winGame(phone, server, await signIn(phone, server, "Bo"));
  await phone.goto("/players/me");
  await button(phone, "Enter a code").click();
  await typeCode(phone, code.slice(1));
  await expect(phone.getByRole("alert")).toContainText("A link code has 10");
  await typeCode(phone, "CCCCC CCCCC");
  await expect(phone.getByRole("alert")).toContainText("That code is wrong");
  await typeCode(phone, ` ${code.toLowerCase().replace("-", "－")}`);
  const question = phone.getByRole("dialog", { name: "Play as Ada?" });
  await expect(question).toContainText("This device will forget Bo. That player’s games");
  await button(phone, "Get a recovery code first").click();
  const wayBack = await phone.locator(".recovery-code").innerText();
  await button(phone, "I’ve saved it").click();
  await button(phone, "Switch").click();
  await expect(headline(phone)).toHaveText("Ada");

  await button(phone, "Enter a code").click();
  await typeCode(phone, wayBack);
  await expect(phone.getByRole("dialog", { name: "Play as Bo?" })).toContainText(
    "not finished a game",
  );
  await button(phone, "Switch").click();
  await expect(phone.getByText("No. 1 of 1")).toBeVisible();
});

test("a recovery code is offered once there is something to lose, and brings the player back from nothing", async ({
  page,
  server,
  newPlayer,
}) => {
  const offer = button(page, "Get a recovery code");
  await enterRoom(page, server, { mode: "timed", size: "small" });
  const home = await page.context().newPage();
  await home.goto("/");
  await expect(button(home, "Play now")).toBeVisible();
  await expect(button(home, "Get a recovery code")).toBeHidden();
  await home.close();
  await clearInBursts(page);
  await expect(page.getByText("No. 1 of 1")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await offer.click();
  const code = await page.locator(".recovery-code").innerText();
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(offer).toBeHidden();

  const newPhone = await newPlayer(PHONE);
  await newPhone.goto("/players/me");
  await button(newPhone, "Enter a code").click();
  await typeCode(newPhone, code);
  await button(newPhone, "Switch").click();
  await expect(headline(newPhone)).toHaveText("Ada");
  await expect(newPhone.getByText("No. 1 of 1")).toBeVisible();
});

test("a player is still there when the script's storage has been wiped, until they sign out", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const ada = await signIn(page, server, "Ada");
  await page.goto("/players/me");
  await expect.poll(async () => (await page.context().cookies()).length).toBe(1);
  expect(await page.evaluate(() => document.cookie)).toBe("");
  const comeBackWiped = async (path: string) => {
    await page.evaluate(() => localStorage.clear());
    await page.goto(path);
  };
  await comeBackWiped("/");
  await expect(button(page, "Ada")).toBeVisible();

  // A new guest would take the cookie over.
  await page.route("**/devices/restore", (route) => route.abort());
  await comeBackWiped("/");
  await button(page, "Play now").click();
  await expect(page.locator("body > .live-region")).toContainText("Can’t reach the server");
  await page.unroute("**/devices/restore");
  await button(page, "Play now").click();
  await expect(ownTiles(page).first()).toBeVisible();
  expect(await storedPlayer(page)).toEqual(ada);

  await page.goto("/players/me");
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("not be able to get this player back");
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(button(page, "Pick a name")).toBeVisible();
  await page.reload();
  await expect(button(page, "Pick a name")).toBeVisible();
});
