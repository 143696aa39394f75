/**
 * The longest main-thread task of a whole `large` game under gravity, with the CPU slowed 4×.
 * The board is read from the socket and not from the page, so that looking costs the page nothing.
 */

import type { Page } from "@playwright/test";
import { foldBoards } from "../src/api/fold.ts";
import type { Board, ServerMessage } from "../src/api/types.ts";
import { expect, PHONE, test } from "../tests/support/fixtures.ts";
import { findLink, type Link } from "../tests/support/links.ts";
import { enterRoom } from "../tests/support/room.ts";
import { putPagesFirst } from "./priority.ts";
import { CATEGORIES, mainThreadTasks, type Task } from "./trace.ts";

const SLOWDOWN = 4;
/** What browsers call a long task. */
const LONG_MS = 50;
const COUNTDOWN_MS = 3000;
/** Faster than anyone plays, so that the effects of one link overlap the next. */
const PICK_MS = 120;
/** Longer than a deal, a shuffle or the wait before the result. */
const SETTLE_MS = 1500;
const STAGES = ["deal", "links", "shuffle", "result"] as const;

const SCREENS = {
  phone: { ...PHONE, deviceScaleFactor: 3 },
  desktop: { viewport: { width: 1280, height: 800 } },
};

test.use({ flags: { "countdown-ms": COUNTDOWN_MS } });

for (const [screen, options] of Object.entries(SCREENS)) {
  test(screen, async ({ browser, newPlayer, server }) => {
    const page = await newPlayer(options);
    const isPhone = screen === "phone";
    const board = followBoard(page);
    await enterRoom(page, server, { mode: "timed", size: "large", gravity: "inward" });
    // A player comes by a button, and that gesture is what turns the sound on.
    await page.locator(".curtain-count")[isPhone ? "tap" : "click"]();
    await putPagesFirst(browser);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await browser.startTracing(page, { categories: CATEGORIES });
    await play(page, board, isPhone);
    const tasks = mainThreadTasks(await browser.stopTracing(), STAGES);
    await expect(page.locator(".result h1")).toHaveText("Cleared!");

    const rows = STAGES.map((stage) => summary(stage, tasks));
    console.table(rows);
    for (const row of rows) expect(row.tasks, row.stage).toBeGreaterThan(0);
  });
}

function summary(stage: string, all: Task[]) {
  const tasks = all.filter((task) => task.stage === stage);
  const most = (time: "wallMs" | "cpuMs") =>
    Math.ceil(tasks.reduce((longest, task) => Math.max(longest, task[time]), 0));
  return {
    stage,
    tasks: tasks.length,
    long: tasks.filter(({ wallMs }) => wallMs > LONG_MS).length,
    longestMs: most("wallMs"),
    longestCpuMs: most("cpuMs"),
  };
}

function followBoard(page: Page): () => Board | undefined {
  let boards: Board[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message: ServerMessage = JSON.parse(String(payload));
      if ("at_ms" in message) boards = foldBoards(boards, message);
    }),
  );
  return () => boards[0];
}

function linkOn(board: Board | undefined): Link | undefined {
  const { width = 0, height = 0, tiles = [] } = board ?? {};
  const seen = tiles.map(({ id, face, x, y }) => ({ id, face, column: x, row: y }));
  return findLink({ columns: width, rows: height, tiles: seen, walls: [] });
}

/** Clears the board, with a shuffle after the first link, while it is still nearly full. */
async function play(page: Page, board: () => Board | undefined, isPhone: boolean): Promise<void> {
  const begin = (stage: (typeof STAGES)[number]) =>
    page.evaluate((stage) => void performance.mark(stage), stage);
  const tilesLeft = () => board()?.tiles.length;

  await begin("deal");
  expect(tilesLeft(), "the deal is still to come").toBeUndefined();
  await expect.poll(tilesLeft).toBe(144);
  await page.waitForTimeout(SETTLE_MS);
  const grid = await page.evaluate(() =>
    document.querySelector(".board-grid")?.getBoundingClientRect(),
  );

  async function link(): Promise<void> {
    // A dead board's shuffle comes in a frame of its own.
    await expect.poll(() => linkOn(board())).toBeDefined();
    const before = board();
    const pair = linkOn(before);
    if (!before || !pair || !grid) throw new Error("the board is not shown");
    for (const { column, row } of pair) {
      const x = grid.x + ((column + 0.5) * grid.width) / before.width;
      const y = grid.y + ((row + 0.5) * grid.height) / before.height;
      await (isPhone ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await page.waitForTimeout(PICK_MS);
    }
    await expect.poll(tilesLeft).toBe(before.tiles.length - 2);
  }

  await begin("links");
  await link();
  await begin("shuffle");
  await page.keyboard.press("s");
  await page.waitForTimeout(SETTLE_MS);
  await begin("links");
  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  while (tilesLeft()) await link();
  const times = await frames.jsonValue();
  const seconds = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
  console.info(`${((times.length - 1) / seconds).toFixed(1)} frames a second, in one long combo`);
  await begin("result");
  await page.waitForTimeout(2 * SETTLE_MS);
}
