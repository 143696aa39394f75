import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/room.ts";

const HOST = "living-room.test";

test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

test("the invitation is copied and drawn on an origin that is no secure context", async ({
  page,
  server,
}) => {
  await page.goto(server.url.replace("127.0.0.1", HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const qrRequest = page.waitForRequest("**/qr-codes");
  await button(page, "Duel a friend").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("works only on this computer")).toBeHidden();
  expect((await qrRequest).postDataJSON()).toEqual({ text: page.url() });
  const qrCode = page.getByRole("img", { name: "QR code" });
  await expect
    .poll(() => qrCode.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);

  await button(page, "Change your name").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue(page.url());
  expect(page.url()).toContain(`${HOST}:`);
});
