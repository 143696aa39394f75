import { readdirSync } from "node:fs";
import { hostContest } from "./support/contest.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import { newerScriptFeatures, newerStyleFeatures, takeAway } from "./support/floor.ts";
import { clearInBursts, ownTiles } from "./support/play.ts";
import { button, headline } from "./support/room.ts";
import { listen } from "./support/sound.ts";

/** Without these, a page is as usable and nearly the same. */
const REFINEMENTS = [
  "forced-color-adjust",

  "overscroll-behavior",
  "resize",
  "scrollbar-width",
  "text-wrap",
];

test("the stylesheets need nothing that the oldest browsers lack", async ({ page, request }) => {
  await page.goto("/");
  const address = await page.locator("link[rel=stylesheet]").getAttribute("href");
  const pages = readdirSync(new URL("../src/pages", import.meta.url));
  const names = ["style", ...pages.filter((name) => name !== "home" && name !== "room")];
  const sheets = names.map(async (name) => {
    const response = await request.get(String(address).replace("style.css", `${name}.css`));
    await expect(response).toBeOK();
    return response.text();
  });
  expect(newerStyleFeatures((await Promise.all(sheets)).join(""))).toEqual(REFINEMENTS);

  const modern =
    "@container (width>1px){a:has(b){scale:2;top:1dvh;color:color-mix(in srgb,red,blue)}}";
  expect(newerStyleFeatures(modern)).toEqual(["color-mix", "container", "dvh", "has", "scale"]);
});

test("with every newer feature taken away, a duel is played and every page opens", async ({
  newPlayer,
  server,
}) => {
  // Playwright itself needs the one that is spared.
  const features = newerScriptFeatures().filter((name) => name !== "Element.checkVisibility");
  expect(features).toEqual(
    expect.arrayContaining(["Array.toSorted", "HTMLElement.popover", "Navigator.userActivation"]),
  );
  const [ada, bo] = [await newPlayer(PHONE), await newPlayer(PHONE)];
  const heard = await listen(ada);
  for (const page of [ada, bo]) await page.addInitScript(takeAway, features);

  await ada.goto("/");
  expect(await ada.evaluate(() => "toSorted" in [] || "ariaLabel" in document.body)).toBe(false);
  await ada.getByRole("radio", { name: "Small" }).check();
  await button(ada, "Duel a friend").tap();
  await button(ada, "Say something").tap();
  expect(await ada.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await bo.goto(ada.url());
  await button(bo, "I’m ready").tap();
  await button(ada, "Hello!").tap();
  await expect(bo.locator(".emote-bubble")).toHaveText("Hello!");
  await button(ada, "I’m ready").tap();
  await expect(ownTiles(ada).first()).toHaveAccessibleName(/row 1, column 1/);
  await clearInBursts(ada);
  await expect(headline(ada)).toHaveText("You win!");
  await expect(headline(bo)).toHaveText(/ wins$/);
  expect(await heard()).not.toEqual([]);

  await ada.getByRole("link", { name: "Replay" }).tap();
  await expect(button(ada, "Pause")).toBeVisible();
  const contest = await hostContest(server);
  for (const [address, landmark] of [
    ["/leaderboard?period=week", ".ranking-results h2"],
    ["/levels", ".level-road"],
    ["/editor", ".canvas"],
    ["/players/me", ".profile-games"],
    ["/how-to-play", ".guide-pictures"],
    ["/quick/race", ".quick"],
    ["/contests/new", ".contest-form"],
    [contest.url, ".contest-player"],
    [`${contest.url}/screen`, ".hall-door"],
  ] as const) {
    await ada.goto(address);
    await expect(ada.locator(landmark).first()).toBeVisible();
  }
});

test.describe("below the floor, a page says so in both languages", () => {
  const WORDS = /needs iOS 15\.4.*需要 iOS 15\.4/s;

  test("when a feature is missing", async ({ page }) => {
    await page.addInitScript(takeAway, ["HTMLDialogElement"]);
    await page.goto("/");
    await expect(page.getByText("needs iOS 15.4")).toBeVisible();
    await expect(page.locator("body")).toHaveText(WORDS);
    await expect(page.locator("main")).toHaveCount(0);
  });

  test("when the script cannot be parsed", async ({ page, errors }) => {
    errors.allow(/^$|SyntaxError|Unexpected/);
    await page.route("**/main.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "class {" }),
    );
    await page.goto("/r/K7M2XQ");
    await expect(page.getByText("needs iOS 15.4")).toBeVisible();
  });

  test("and a browser above it never sees that", async ({ page }) => {
    await page.goto("/");
    await expect(button(page, "Play now")).toBeVisible();
    await expect(page.locator("body")).not.toHaveText(WORDS);
  });
});
