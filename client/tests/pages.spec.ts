import type { Page } from "@playwright/test";
import {
  expect,
  expectAccessible,
  NETWORK_ERRORS,
  PHONE,
  SHORT_PHONE,
  test,
} from "./support/fixtures.ts";
import { ownTiles } from "./support/play.ts";
import { button, headline, signIn } from "./support/room.ts";
import { winGame } from "./support/runs.ts";
import { tour } from "./support/tour.ts";

for (const [locale, ...ways] of [
  [
    "en",
    "Play now",
    "Duel a friend",
    "Classic run",
    "Words and photos",
    "Daily board",
    "Create a contest",
    "Enter a code",
  ],
  ["zh-CN", "马上开玩", "和好友对决", "每日挑战", "创建比赛", "输入房间号或比赛码"],
]) {
  test(`a newcomer's phone shows the main ways to play without scrolling: ${locale}`, async ({
    newPlayer,
  }) => {
    const page = await newPlayer({ ...SHORT_PHONE, locale });
    await page.goto("/");
    const tabs = await page.getByRole("navigation").boundingBox();
    for (const way of ways) {
      const words = await page.getByText(way, { exact: true }).boundingBox();
      expect(Number(words?.y) + Number(words?.height), way).toBeLessThan(Number(tabs?.y));
    }
  });
}

test("the level map shows stars, and opens only the next level", async ({ page, server }) => {
  await winGame(page, server, await signIn(page, server, "Ada"), { mode: "levels", level: 1 });
  await page.goto("/levels");
  await expect(button(page, /^Level 1,.*[1-3] of 3 stars/)).toBeVisible();
  await button(page, /^Level 3,.*Locked/).click();
  await expect(page.getByRole("dialog")).toContainText("Win level 2 to unlock this level.");
  await page.keyboard.press("Escape");
  await button(page, "Play level 2").click();
  await expect(ownTiles(page)).toHaveCount(24);
});

test("a page that could not load says why, and returns with the network", async ({
  page,
  context,
  errors,
}) => {
  errors.allow(/Failed to load resource|the server did not answer/);
  await page.goto("/how-to-play");
  await expect(headline(page)).toHaveText("How to play");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Levels" }).click();
  await expect(page.getByRole("alert")).toContainText("Can’t reach the server");
  await context.setOffline(false);
  await expect(button(page, "Play level 1")).toBeVisible();
});

test("the browser reads the manifest, and its icons and a link's preview can be fetched", async ({
  page,
  context,
  request,
}) => {
  await page.goto("/r/K7M2XQ");
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const meta = (name: string) =>
    page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await meta("title")).toContain("Come and play");
  const pictures = [...(manifest.icons ?? []).map(({ url }) => url), await meta("image")];
  expect(pictures).toHaveLength(3);
  for (const url of pictures)
    expect((await request.get(String(url))).headers()["content-type"]).toBe("image/png");
});

async function expectAccessibleAndFitting(page: Page): Promise<void> {
  await expectAccessible(page);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

const LOOKS = {
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE, isMobile: false },
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  test(`every page passes axe and fits the screen: ${look}`, async ({
    newPlayer,
    server,
    errors,
  }) => {
    test.slow();
    errors.allow(NETWORK_ERRORS);
    const page = await newPlayer({ ...options, reducedMotion: "reduce" });
    await tour([page, await newPlayer()], server, () => expectAccessibleAndFitting(page));
  });
}

test("a page is fetched when it is opened, and an upgrade in between reloads it", async ({
  page,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/\w+\.(js|css)$/g) ?? [])));
  await page.goto("/");
  await page.getByRole("link", { name: "Levels", exact: true }).click();
  await expect(page.locator(".level-road").first()).toHaveCSS("position", "relative");
  expect(fetched.sort()).toEqual(["levels.css", "levels.js", "main.js", "style.css"]);

  await page.route("**/leaderboard.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  const reloaded = page.waitForEvent("load");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await reloaded;
  await expect(page.locator(".ranking-results h2").first()).toBeVisible();
});
