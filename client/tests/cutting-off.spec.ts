import type { Page } from "@playwright/test";
import type { Identity } from "../src/api/types.ts";
import { answerDialog } from "./support/console.ts";
import { CALM_PHONE } from "./support/contest.ts";
import { addDevice, codeWorks, makeRecoveryCode } from "./support/devices.ts";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { button, headline, signIn } from "./support/room.ts";
import type { Server } from "./support/server.ts";
import { signOn, test as testWithSignOn } from "./support/sign-on.ts";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:128.0) Gecko/20100101 Firefox/128.0";

function listUnder(page: Page, heading: string) {
  return page.getByRole("heading", { name: heading }).locator("+ ul > li");
}
const ending = (page: Page) => listUnder(page, "These also stop working");
const staying = (page: Page) => listUnder(page, "These keep working");

/** After Ada's profile has been drawn, her phone lets a Mac in, and the Mac makes a recovery code. */
async function lendPhone(page: Page, server: Server): Promise<{ mac: Identity; code: string }> {
  const phone = await addDevice(server, await signIn(page, server, "Ada"), IPHONE);
  await page.goto("/players/me");
  await expect(page.getByText("You have no recovery code.")).toBeVisible();
  const mac = await addDevice(server, phone, MAC);
  const code = await makeRecoveryCode(server, mac);
  await button(page, "Remove: Safari · iPhone").click();
  return { mac, code };
}

test.describe(() => {
  test.use(CALM_PHONE);

  test("cutting a device off lists what ends with it, and then offers a new recovery code", async ({
    page,
    server,
  }) => {
    const { mac, code } = await lendPhone(page, server);
    await expect(ending(page)).toHaveText([/^Firefox · Mac/, /link codes/, /^Your recovery code/]);
    await expect(staying(page)).toHaveCount(0);
    await expectAccessible(page);
    await answerDialog(page, "Remove");
    const offer = page.getByRole("dialog", { name: "Safari · iPhone has been removed" });
    await expect(offer).toContainText("You have no recovery code now.");
    await expect(server.api("/players/me", mac)).rejects.toThrow("unauthorized");
    expect(await codeWorks(server, code)).toBe(false);

    await button(page, "Get a new recovery code").click();
    expect(await codeWorks(server, await page.locator(".recovery-code").innerText())).toBe(true);
    await button(page, "I’ve saved it").click();
    await expect(page.getByText("Your recovery code is from")).toBeVisible();
    await expect(button(page, /^Remove/)).toHaveCount(0);
  });

  test("the devices that it linked can be kept, and the page says that their code stays", async ({
    page,
    server,
    errors,
  }) => {
    errors.allow(NETWORK_ERRORS);
    const { mac, code } = await lendPhone(page, server);
    await page.getByRole("switch", { name: "Keep the device that it linked" }).check();
    await expect(ending(page)).toHaveText([/link codes/]);
    await expect(staying(page)).toHaveText([
      /recovery code .* Anyone who knows it can get back in/,
    ]);
    await answerDialog(page, "Remove");
    await expect(page.getByRole("dialog", { name: "has been removed" })).toContainText(
      "can get back in",
    );
    expect(await server.api("/players/me", mac)).toMatchObject({ name: "Ada" });
    expect(await codeWorks(server, code)).toBe(true);

    await button(page, "Get a new recovery code").click();
    await answerDialog(page, "Replace it");
    await expect(page.locator(".recovery-code")).toBeVisible();
    expect(await codeWorks(server, code)).toBe(false);
  });
});

testWithSignOn.describe(() => {
  testWithSignOn.use({ membersOnly: false, reducedMotion: "reduce" });

  testWithSignOn(
    "an account link ends with the device that made it, and stays with any other",
    async ({ page, newPlayer, errors }) => {
      errors.allow(NETWORK_ERRORS);
      await page.goto("players/me");
      await button(page, "Use on another device").click();
      const phone = await newPlayer({ userAgent: IPHONE });
      await phone.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
      await button(phone, "That’s me").click();
      await signOn(phone, "borrower");
      await button(phone, /^Remove/).click();
      await expect(staying(phone)).toHaveText([/The link to your School ID account stays/]);

      await button(page, "Remove: Safari · iPhone").click();
      await expect(ending(page)).toHaveText([/link codes/, /The link to your School ID account/]);
      await answerDialog(page, "Remove");
      await answerDialog(page, "Not now");
      await expect(button(page, "Sign in with School ID")).toBeVisible();
      await expect(headline(phone)).toHaveText("You are signed out");
      await expect(button(phone, "Sign in with School ID")).toBeVisible();
    },
  );
});
