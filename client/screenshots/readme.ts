/** Plays real games, and saves the README's pictures of them: `npm run screenshots`. */

import { mkdir, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Identity, RoomInfo, SettingsRequest } from "../src/api/types.ts";
import type { Theme } from "../src/base/preferences.ts";
import { CALM_PHONE, hostContest, joinAs } from "../tests/support/contest.ts";
import { expect, PHONE, SHORT_PHONE, test } from "../tests/support/fixtures.ts";
import { findLink, type Link, type SeenBoard } from "../tests/support/links.ts";
import {
  linkInBurst,
  linkPair,
  ownBoard,
  ownTiles,
  pick,
  readBoard,
} from "../tests/support/play.ts";
import { addBot, button } from "../tests/support/room.ts";
import type { Server } from "../tests/support/server.ts";
import { FRUIT, makeSet } from "../tests/support/sets.ts";

const FOLDER = new URL("../../docs/screenshots/", import.meta.url);
const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 };
const SMALL_PHONE = { ...SHORT_PHONE, deviceScaleFactor: 2, reducedMotion: "reduce" } as const;
/** In place of the system's own, so that every machine with this font takes the same pictures. */
const FONT = { fontFamily: '"Noto Sans CJK SC", system-ui', fontFeatureSettings: '"pwid"' };
/** How far into each of a link's effects the picture is taken: the pair has swollen, and the path is bright. */
const FROZEN_AT = 0.35;

test("home", async ({ newPlayer }) => {
  const page = await newPlayer({ ...DESKTOP, reducedMotion: "reduce" });
  await page.goto("/", { waitUntil: "networkidle" });
  await save(page, "home");
});

test("duel", async ({ newPlayer, server }) => {
  const [page, rival] = [await newPlayer(DESKTOP), await newPlayer({ reducedMotion: "reduce" })];
  await rival.goto(await host(page, server, "pets", { mode: "duel" }));
  for (const player of [rival, page]) await button(player, "I’m ready").click();
  await linkPair(rival);
  await linkInBurst(rival, 4);
  await expect(ownTiles(page)).toHaveCount(await ownTiles(rival).count());
  await linkInBurst(page, 4);
  await freezeOnLongestLink(page);
  await save(page, "duel");
});

test("race", async ({ newPlayer, server }) => {
  const page = await newPlayer({ ...DESKTOP, colorScheme: "dark" });
  await host(page, server, "crystal", { mode: "race", seats: 4, items: true });
  for (const strength of ["Medium", "Easy", "Hard"] as const) await addBot(page, strength);
  await button(page, "I’m ready").click();
  await linkPair(page);
  const everyTile = page.locator(".tile");
  const headStart = (await everyTile.count()) - 20;
  await expect.poll(() => everyTile.count(), { timeout: 28_000 }).toBeLessThan(headStart);
  await linkInBurst(page, 8);
  await freezeOnLongestLink(page);
  expect(await page.locator(".frozen, .fogged").count(), "boards under an item").toBe(0);
  await save(page, "race");
});

test("phone", async ({ newPlayer, server }) => {
  const page = await newPlayer({ ...PHONE, deviceScaleFactor: 2, locale: "zh-CN" });
  await host(page, server, "fruit", { mode: "timed" });
  for (let link = 0; link < 11; link++) await linkPair(page, { by: "tap" });
  await freezeOnLongestLink(page);
  await save(page, "phone");
});

test("contest", async ({ newPlayer, server }) => {
  const screen = await newPlayer({ ...DESKTOP, viewport: { width: 1280, height: 720 } });
  const contest = await hostContest(server, { name: "Class 4B Cup" }, screen);
  const links = { Mei: 9, Ada: 8, 王小明: 7, Priya: 6, José: 5, 李雷: 4, Noor: 3, Bo: 2 };
  const phones = new Map<Page, number>();
  for (const [name, count] of Object.entries(links)) {
    const phone = await newPlayer(CALM_PHONE);
    await joinAs(phone, name, contest.url);
    phones.set(phone, count);
  }
  await contest.step("start");
  for (const [phone, count] of phones) {
    await expect(ownTiles(phone).first()).toBeVisible();
    await linkInBurst(phone, count);
  }
  await screen.goto(`${contest.url}/screen`);
  await expect(screen.locator(".hall-featured .tile").first()).toBeVisible();
  await expect(screen.locator(".hall-ladder li").last()).toContainText("44 left");
  await screen.waitForFunction(() => document.getAnimations().length === 0);
  await save(screen, "contest");
});

test("words", async ({ newPlayer, server }) => {
  const page = await newPlayer(SMALL_PHONE);
  const { id } = await makeSet(server, [
    ...FRUIT,
    ["cat", "猫"],
    ["rain", "雨"],
    ["book", "书"],
    ["moon", "月亮"],
  ]);
  await host(page, server, "pets", { mode: "timed", set: id });
  await expect(ownTiles(page).first()).toBeVisible();
  await readBoard(ownBoard(page));
  await ownTiles(page).first().tap();
  await save(page, "words");
});

test("photos", async ({ newPlayer }) => {
  const page = await newPlayer(SMALL_PHONE);
  await page.goto("/sets/new?photos=1");
  const pictures = await page.evaluate(drawPictures, [
    "🎂",
    "⛺",
    "🐕",
    "🚲",
    "⛵",
    "🌻",
    "🎸",
    "🏔️",
  ]);
  const file = (data: string) => ({
    name: "picture.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.from(data, "base64"),
  });
  await page.getByLabel("Choose photos").setInputFiles(pictures.map(file));
  await expect(page.locator(".set-photos [data-state=done]")).toHaveCount(pictures.length);
  await button(page, "Save").click();
  await button(page, "Play alone").click();
  await button(page, "Start").click();
  await linkPair(page, { by: "tap" });
  await expect(page.locator(".board-effects > *, .vanishing")).toHaveCount(0);
  await save(page, "photos");
});

test("classic", async ({ newPlayer, server }) => {
  const page = await newPlayer({ ...SMALL_PHONE, reducedMotion: "no-preference" });
  await host(page, server, "pets", { mode: "classic" });
  for (let link = 0; link < 9; link++) await linkPair(page, { by: "tap" });
  await freezeOnLongestLink(page);
  await save(page, "classic");
});

/** Stand-ins for a player's photos, as JPEG files in base64. It needs a font with coloured emoji. */
function drawPictures(subjects: string[]): string[] {
  return subjects.map((subject, index) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const backdrop = context.createLinearGradient(0, 0, 0, 400);
    backdrop.addColorStop(0, `hsl(${index * 45} 70% 80%)`);
    backdrop.addColorStop(1, `hsl(${index * 45 + 40} 55% 40%)`);
    Object.assign(context, { fillStyle: backdrop }).fillRect(0, 0, 400, 400);
    Object.assign(context, { font: "240px sans-serif", textAlign: "center" }).fillText(
      subject,
      200,
      290,
    );
    return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
  });
}

/** Opens a room as a guest whose name the server made up, and returns its path. */
async function host(page: Page, server: Server, theme: Theme, body: SettingsRequest) {
  await page.addInitScript((theme) => localStorage.setItem("lianliankan.theme", theme), theme);
  const created = page.waitForResponse("/api/v1/players");
  await page.goto("/players/me");
  const { token }: Identity = await (await created).json();
  await expect(page.locator(".profile-head")).toBeVisible();
  const { url } = await server.api<RoomInfo>("/rooms", { token, body });
  await page.goto(url);
  return url;
}

/** Links the pair that lies farthest apart within the board, and stops its effects at their best. */
async function freezeOnLongestLink(page: Page): Promise<void> {
  await expect(page.locator(".board-effects > *")).toHaveCount(0);
  await page.evaluate((progress) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=application] .link-path")) return;
      // The points are the last to come, a few frames after the path.
      if (document.querySelector(".points")) observer.disconnect();
      for (const animation of document.getAnimations()) {
        if (animation.currentTime !== 0) continue;
        animation.pause();
        animation.currentTime = progress * Number(animation.effect?.getComputedTiming().duration);
      }
    }).observe(document.body, { childList: true, subtree: true });
  }, FROZEN_AT);
  const board = await readBoard(ownBoard(page));
  await pick(page, board, longestLink(board));
  await page.mouse.move(0, 0);
  await expect(ownTiles(page)).toHaveCount(board.tiles.length - 2);
  await expect(page.locator(".points")).toBeVisible();
}

function longestLink(board: SeenBoard): Link {
  const links = board.tiles.flatMap(({ face }) => {
    const tiles = board.tiles.map((tile) => (tile.face === face ? tile : { ...tile, face: NaN }));
    const link = findLink({ ...board, tiles }, false);
    return link ? [link] : [];
  });
  const span = ([a, b]: Link) =>
    (Math.abs(a.column - b.column) + 1) * (Math.abs(a.row - b.row) + 1);
  return links.reduce((longest, link) => (span(link) > span(longest) ? link : longest));
}

/** Through the browser's own protocol, since Playwright writes no WebP. */
async function save(page: Page, name: string): Promise<void> {
  await page.evaluate((font) => void Object.assign(document.body.style, font), FONT);
  const clip = await page.evaluate(() => ({
    ...{ x: 0, y: 0, width: innerWidth, height: innerHeight },
    scale: devicePixelRatio,
  }));
  const browser = await page.context().newCDPSession(page);
  const { data } = await browser.send("Page.captureScreenshot", {
    format: "webp",
    quality: 88,
    clip,
  });
  await mkdir(FOLDER, { recursive: true });
  await writeFile(new URL(`${name}.webp`, FOLDER), data, "base64");
}
