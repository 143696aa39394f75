import { fileURLToPath } from "node:url";
import type { LeaderboardPage } from "../src/api/types.ts";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.ts";
import { button, confirmInMenu, startGame } from "./support/room.ts";

const LOGO = fileURLToPath(new URL("../static/icon-192.png", import.meta.url));

test.describe("a site with a name and a logo", () => {
  const NAME = `</title><b>"R&amp;D" {origin} $& 第一中学 Games Club of Hill`;
  test.use({ flags: { "site-name": NAME, logo: LOGO }, ...PHONE });

  test("shows them in its header, titles, previews and manifest, the name as text", async ({
    page,
    context,
    request,
  }) => {
    await page.goto("/leaderboard");
    await expect(page).toHaveTitle(/ · /);
    expect((await page.title()).endsWith(` · ${NAME}`)).toBe(true);
    const home = page.getByRole("banner").getByRole("link", { name: NAME });
    await expect(home).toBeVisible();
    await expect(home.locator("img")).toHaveJSProperty("naturalWidth", 192);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);

    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", NAME);
    const icon = await page.locator("link[rel=icon]").getAttribute("href");
    await expect(home.locator("img")).toHaveAttribute("src", String(icon));
    const { data, manifest } = await (await context.newCDPSession(page)).send(
      "Page.getAppManifest",
    );
    expect(JSON.parse(String(data)).name).toBe(NAME);
    expect((await request.get(String(manifest.icons?.[0]?.url))).ok()).toBe(true);
  });
});

test.describe("a site with a default language and theme", () => {
  test.use({ flags: { "default-language": "zh", "default-theme": "fruit" }, locale: "en-GB" });

  test("starts in them, until the player chooses others", async ({ page }) => {
    await page.goto("/");
    const root = page.locator("html");
    await expect(root).toHaveAttribute("lang", "zh-Hans");
    await expect(root).toHaveAttribute("data-theme", "fruit");
    await page.getByRole("banner").getByRole("button").click();
    await page.getByRole("radio", { name: "宠物" }).check();
    await page.getByRole("radio", { name: "English" }).click();
    await expect(root).toHaveAttribute("lang", "en");
    await page.reload();
    await expect(button(page, "Duel a friend")).toBeVisible();
    await expect(root).toHaveAttribute("data-theme", "pets");
  });
});

test.describe("a site with a public address", () => {
  test.use({ flags: { "public-url": "https://games.example" } });

  test("invites people there, while it is played at the address in the browser", async ({
    page,
  }) => {
    await page.goto("/");
    await button(page, "Duel a friend").click();
    await expect(button(page, "I’m ready")).toBeVisible();
    const invitation = `https://games.example${new URL(page.url()).pathname}`;
    await expect(page.locator(".share-link input")).toHaveValue(invitation);
    await expect(page.getByText("works only on this computer")).toBeHidden();
  });
});

test.describe("a site in Shanghai", () => {
  test.use({ flags: { "time-zone": "Asia/Shanghai" }, timezoneId: "Asia/Tokyo" });

  test("has turned its day while UTC has not, and says when it next will", async ({
    page,
    server,
  }) => {
    const SIX_HOURS_MS = 6 * 3_600_000;
    const began = Date.now();
    await server.setClock(SIX_HOURS_MS);
    await startGame([page], server, { mode: "daily" });
    await confirmInMenu(page, "Give up");
    await page.getByRole("link", { name: "Home" }).click();
    await button(page, /Daily board.*tiles left/).click();
    await expect(page.getByRole("dialog")).toContainText(/\b1:00\sAM/);

    const { starts_on } = await server.api<LeaderboardPage>("/leaderboards/daily");
    expect(Date.parse(String(starts_on))).toBeGreaterThan(began);
    await page.goto("/leaderboard?board=daily");
    await expect(page.getByLabel("Date (Asia/Shanghai)")).toHaveValue(String(starts_on));
    await expect(button(page, "Later")).toBeDisabled();
  });
});
