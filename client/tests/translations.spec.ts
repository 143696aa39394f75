/** With `SCREENSHOTS=folder`, this visits every page in every language, and saves pictures for translators. */

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { hostContest } from "./support/contest.ts";
import { expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { expectNothingCovered } from "./support/layout.ts";
import { ownBoard, ownTiles, readBoard } from "./support/play.ts";
import { enterRoom } from "./support/room.ts";
import { tour } from "./support/tour.ts";

const FOLDER = process.env.SCREENSHOTS;
const ALL = readdirSync(new URL("../locales", import.meta.url))
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => basename(file, ".ftl"));
/** The longest texts, the longest words, the widest letters, and right to left. */
const HARDEST = ["fr", "de", "ru", "ar"];

/** What is wider than the screen, and labels that are wider than their controls. */
function findOverflow(): string[] {
  const page = document.documentElement;
  const labels = document.querySelectorAll(".button, .tool, .site-nav a, .segment, .badge, h1, h2");
  const spills = (node: Element) => {
    const words = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    const [box, range] = [node.getBoundingClientRect(), document.createRange()];
    for (let word = words.nextNode(); word; word = words.nextNode()) {
      if (word.parentElement?.closest(".truncate, .visually-hidden, .tool-count")) continue;
      range.selectNodeContents(word);
      const { left, right, width } = range.getBoundingClientRect();
      if (width > 0 && (left < box.left - 2 || right > box.right + 2)) return true;
    }
    return false;
  };
  const isSeen = (node: Element) =>
    node.clientWidth > 1 && getComputedStyle(node).textOverflow !== "ellipsis";
  const spilt = [...labels].filter((node) => isSeen(node) && spills(node));
  const isOff = (node: Element) => {
    const { left, right } = node.getBoundingClientRect();
    return left < -1 || right > page.clientWidth + 1;
  };
  const isTooWide = page.scrollWidth > page.clientWidth;
  const culprit = isTooWide && [...document.querySelectorAll("body *:not(svg, svg *)")].find(isOff);
  const named = (node: Element) => `${node.className}: ${node.textContent}`;
  return [
    ...(isTooWide ? [`the page, at ${named(culprit || page).slice(0, 80)}`] : []),
    ...spilt.map(named),
  ];
}

for (const locale of FOLDER ? ALL : HARDEST) {
  test(`every page fits a screen of 360 px: ${locale}`, async ({ newPlayer, server, errors }) => {
    test.slow();
    errors.allow(NETWORK_ERRORS);
    const viewport = { width: 360, height: 664 };
    const page = await newPlayer({
      ...PHONE,
      isMobile: false,
      viewport,
      locale,
      reducedMotion: "reduce",
    });
    await tour([page, await newPlayer()], server, async (name) => {
      if (FOLDER)
        await page.screenshot({
          path: `${FOLDER}/${locale}/${name}.png`,
          fullPage: !name.endsWith("dialog"),
          clip: { x: 0, y: 0, width: 360, height: 1600 },
        });
      expect.soft(await page.evaluate(findOverflow), name).toEqual([]);
      if (name.endsWith("game")) await expectNothingCovered(page);
    });
  });
}

test("an Arabic page runs from right to left, but its board and its codes do not", async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ locale: "ar-EG" });
  await enterRoom(page, server, { mode: "casual", layout: "ab\nab" });
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(ownTiles(page)).toHaveCount(4);
  expect((await readBoard(ownBoard(page))).tiles.map(({ column }) => column)).toEqual([0, 1, 0, 1]);
  await page.keyboard.press("Home");
  const first = await page.locator(".tile:focus").boundingBox();
  await page.keyboard.press("ArrowRight");
  expect((await page.locator(".tile:focus").boundingBox())?.x).toBeGreaterThan(Number(first?.x));

  const { code, url } = await hostContest(server);
  await page.goto(`${url}/screen`);
  const letters = page.locator(".contest-code").first().locator("> *");
  await expect(letters).toHaveCount(code.length);
  const fromTheLeft = await letters.evaluateAll((nodes) =>
    nodes
      .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
      .map((node) => node.textContent),
  );
  expect(fromTheLeft.join("")).toBe(code);
});

for (const [locale, tag, time] of [
  ["en-US", "en", /7:30\sPM/],
  ["en-GB", "en", /19:30/],
  ["nl-NL", "en", /19:30/],
  ["zh-HK", "zh-Hant", /7:30/],
  ["pt-PT", "pt-BR", /19:30/],
] as const) {
  test(`a browser in ${locale} gets ${tag}, with its own region's clock`, async ({
    newPlayer,
    server,
  }) => {
    const page = await newPlayer({ locale, timezoneId: "UTC" });
    const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    const { url } = await hostContest(
      server,
      { format: "arena", starts_at: `${tomorrow}T19:30:00Z` },
      page,
    );
    await page.goto(url);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await page.goto("/");
    await expect(page.getByRole("main")).toContainText(time);
  });
}
