/** Plays the board on a page, by mouse, finger or keyboard. */

import { expect, type Locator, type Page } from "@playwright/test";
import { type Cell, findLink, linksInTurn, type SeenBoard, type SeenTile } from "./links.ts";

export type Input = "click" | "tap" | "keys";

interface Manner {
  by?: Input;
  edgePaths?: boolean;
}

/** The board that can be played, as opposed to pictures and miniatures. */
export function ownBoard(page: Page): Locator {
  return page.getByRole("application");
}

export function ownTiles(page: Page): Locator {
  return ownBoard(page).locator(".tile");
}

/** Where the tiles of a board have settled, in the columns and rows of the screen. No board has no tiles. */
export function readBoard(board: Locator): Promise<SeenBoard> {
  return board.locator(".board-grid").evaluateAll(async ([grid]) => {
    while (grid?.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
    const all = (selector: string) => [...(grid?.querySelectorAll<HTMLElement>(selector) ?? [])];
    const columns = Number(grid?.style.getPropertyValue("--columns"));
    const rows = Number(grid?.style.getPropertyValue("--rows"));
    const cell = ({ style }: HTMLElement) => ({
      column: Math.round((parseFloat(style.left) * columns) / 100),
      row: Math.round((parseFloat(style.top) * rows) / 100),
    });
    const tiles = all(".tile").map((node) => ({
      id: Number(node.dataset.id),
      // A tile in ice or under a cover matches no other.
      face: node.querySelector(".ice") ? Number.NaN : Number(node.dataset.face),
      ...cell(node),
    }));
    return {
      columns,
      rows,
      tiles: tiles.sort((a, b) => a.id - b.id),
      walls: all(".wall, .boulder").map(cell),
    };
  });
}

/** The middle of an element, for pointing at it as a hand does: whatever lies on top takes the press. */
export function middleOf(element: Locator): Promise<{ x: number; y: number }> {
  return element.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** Picks tiles one after another, waiting for nothing. */
export async function pick(page: Page, board: SeenBoard, tiles: SeenTile[], by: Input = "click") {
  const grid = ownBoard(page).locator(".board-grid");
  const box = await grid.evaluateAll(([node]) => node?.getBoundingClientRect());
  if (!box) return;
  for (const tile of tiles) {
    const x = box.x + ((tile.column + 0.5) * box.width) / board.columns;
    const y = box.y + ((tile.row + 0.5) * box.height) / board.rows;
    if (by === "click") await page.mouse.click(x, y);
    else if (by === "tap") await page.touchscreen.tap(x, y);
    else await pickByKeys(page, board, tile);
  }
}

/** Makes one link, and waits until it is taken away. */
export async function linkPair(page: Page, manner: Manner = {}): Promise<void> {
  do await expect(ownTiles(page).first()).toBeVisible();
  while (!(await tryLink(page, manner)));
}

export async function clearBoard(page: Page, manner: Manner = {}): Promise<void> {
  await expect(ownTiles(page).first()).toBeVisible();
  while (await ownTiles(page).count()) await tryLink(page, manner);
}

/**
 * Clicks up to `most` links without waiting for any, as far as a board without gravity goes
 * without a shuffle, and expects every one of them to count.
 */
export async function linkInBurst(page: Page, most = Infinity): Promise<void> {
  const board = await readBoard(ownBoard(page));
  const burst = linksInTurn(board).slice(0, most).flat();
  await pick(page, board, burst);
  await expect(ownTiles(page)).toHaveCount(board.tiles.length - burst.length);
}

/** One burst clears a board without gravity, unless it runs into a dead end and so a shuffle. */
export async function clearInBursts(page: Page): Promise<void> {
  await expect(ownTiles(page).first()).toBeVisible();
  while (await ownTiles(page).count()) await linkInBurst(page);
}

/** It fails on a dead board, and when a rival gets between the look and the picks. */
async function tryLink(page: Page, { by, edgePaths }: Manner): Promise<boolean> {
  const board = await readBoard(ownBoard(page));
  const link = findLink(board, edgePaths);
  if (!link) {
    const covered = await page.evaluate(() =>
      document.querySelector(".tile.covered")?.getAttribute("data-id"),
    );
    await pick(
      page,
      board,
      board.tiles.filter(({ id }) => String(id) === covered).flatMap((tile) => [tile, tile]),
      by,
    );
    return false;
  }
  await pick(page, board, link, by);
  await page.waitForFunction(() => !document.querySelector(".tile.pending"));
  const { tiles } = await readBoard(ownBoard(page));
  if (!tiles.some(({ id }) => id === link[0].id)) return true;
  const selected = await page.evaluate(() =>
    document.querySelector(".tile.selected")?.getAttribute("data-id"),
  );
  const leftOver = tiles.filter(({ id }) => String(id) === selected);
  await pick(page, board, leftOver, by);
  return false;
}

async function pickByKeys(page: Page, board: SeenBoard, target: Cell): Promise<void> {
  for (;;) {
    const focused = await page.evaluate(() => document.activeElement?.getAttribute("data-id"));
    const at = board.tiles.find(({ id }) => String(id) === focused);
    if (!at) throw new Error("the focus is not on the board");
    const [right, down] = [target.column - at.column, target.row - at.row];
    if (!right && !down) return page.keyboard.press("Enter");
    const across = right > 0 ? "ArrowRight" : "ArrowLeft";
    await page.keyboard.press(down ? (down > 0 ? "ArrowDown" : "ArrowUp") : across);
  }
}
