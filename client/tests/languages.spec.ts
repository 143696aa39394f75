import type { Page, Route } from "@playwright/test";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { button } from "./support/room.ts";

const CHINESE = "**/locales/zh.main.json";

/** The codes of the catalogues that the page asks for from now on. */
function catalogueRequests(page: Page): string[] {
  const codes: string[] = [];
  page.on("request", (request) => {
    const code = /\/locales\/(.+)\.main\.json$/.exec(request.url())?.[1];
    if (code) codes.push(code);
  });
  return codes;
}

test("a page downloads only the language that it shows", async ({ page }) => {
  const requested = catalogueRequests(page);
  await page.goto("/");
  await button(page, "Settings").click();
  expect(requested).toEqual(["en"]);

  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect(page.getByRole("dialog", { name: "设置" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "简体中文" })).toBeFocused();
  await page.reload();
  await expect(button(page, "马上开玩")).toBeVisible();
  expect(requested).toEqual(["en", "zh", "zh"]);
});

test("the first of the browser's languages that the game has is chosen", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["tlh", "zh-Hans-SG", "en"] }),
  );
  await page.goto("/");
  await expect(button(page, "马上开玩")).toBeVisible();
});

test("a switch that fails offline says so, and works once the network is back", async ({
  page,
  context,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/");
  await button(page, "Settings").click();
  await context.setOffline(true);
  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect(page.locator(".toast")).toContainText("Can’t reach the server");
  await expect(page.getByRole("radio", { name: "English" })).toBeChecked();

  await context.setOffline(false);
  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect(page.getByRole("dialog", { name: "设置" })).toBeVisible();
});

test("a slow catalogue does not override a later choice", async ({ page }) => {
  const held: Route[] = [];
  await page.route(CHINESE, (route) => void held.push(route));
  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect.poll(() => held).toHaveLength(1);
  await page.getByRole("radio", { name: "English" }).click();

  const answer = page.waitForResponse(CHINESE);
  await held[0]?.continue();
  await (await answer).finished();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Levels" }).first().click();
  await expect(page.getByText("First steps")).toBeVisible();
});

test("a switch after the server was upgraded reloads the page in the new language", async ({
  page,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.route(CHINESE, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "简体中文" }).click();
  await expect(button(page, "马上开玩")).toBeVisible();
});

test("a page whose wording cannot be fetched says to check the network", async ({
  page,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.route("**/locales/en.main.json", (route) => route.abort(), { times: 1 });
  await page.goto("/");
  await expect(page.getByText("check the network and reload")).toBeVisible();
  await page.reload();
  await expect(button(page, "Play now")).toBeVisible();
});
