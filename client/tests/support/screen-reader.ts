/** Plays as someone who cannot see: by keys alone, and knowing only the accessibility tree. */

import { expect, type Page } from "@playwright/test";
import { findLink, type SeenBoard, type SeenTile } from "./links.ts";

const TILE = /button "(.+), row (\d+), column (\d+)"/g;
const MAX_TABS = 60;

/** The role and name of what has the focus, such as `button "Play"`. Empty if nothing has. */
export async function focused(page: Page): Promise<string> {
  const focus = page.locator(":focus");
  const tree = await focus.ariaSnapshot({ timeout: 500 }).catch(() => "");
  return tree.split("\n")[0] ?? "";
}

export async function tabTo(page: Page, roleAndName: RegExp): Promise<void> {
  await expect.poll(() => page.locator("body").ariaSnapshot()).toMatch(roleAndName);
  for (let tabs = 0; !roleAndName.test(await focused(page)); tabs++) {
    expect(tabs, `Tab never reaches ${roleAndName}`).toBeLessThan(MAX_TABS);
    await page.keyboard.press("Tab");
  }
}

export async function press(page: Page, roleAndName: RegExp): Promise<void> {
  await tabTo(page, roleAndName);
  await page.keyboard.press("Enter");
}

/** `pairOf` says which pair a word is of. Without it, tiles match by name, and the M key finds the second. */
export async function clearByEar(page: Page, pairOf?: (name: string) => number): Promise<void> {
  const read = () => readTiles(page, pairOf);
  await expect.poll(async () => (await read()).tiles.length).toBeGreaterThan(0);
  for (let board = await read(); board.tiles.length > 0; board = await read()) {
    // A board without a link is about to be shuffled.
    const [first, second] = findLink(board) ?? [];
    if (!first || !second) continue;
    await walkTo(page, first);
    await page.keyboard.press("Enter");
    if (pairOf) await walkTo(page, second);
    else
      for (
        let place = await placeOfFocus(page);
        !isAt(place, second);
        place = await placeOfFocus(page)
      )
        await page.keyboard.press("m");
    await page.keyboard.press("Enter");
    const left = board.tiles.length - 2;
    await expect.poll(async () => (await read()).tiles.length).toBe(left);
  }
}

async function readTiles(page: Page, pairOf?: (name: string) => number): Promise<SeenBoard> {
  const found = [...(await page.locator("body").ariaSnapshot()).matchAll(TILE)];
  const names = found.map(([, name]) => name);
  const tiles = found.map(([, name = "", row, column], id) => ({
    id,
    face: pairOf ? pairOf(name) : names.indexOf(name),
    row: Number(row) - 1,
    column: Number(column) - 1,
  }));
  const beyond = (side: "row" | "column") => Math.max(0, ...tiles.map((tile) => tile[side])) + 1;
  return { columns: beyond("column"), rows: beyond("row"), tiles, walls: [] };
}

async function placeOfFocus(page: Page): Promise<[row: number, column: number]> {
  const [[, , row, column] = []] = (await focused(page)).matchAll(TILE);
  expect(row, "a tile has the focus").toBeDefined();
  return [Number(row) - 1, Number(column) - 1];
}

function isAt([row, column]: [number, number], tile: SeenTile): boolean {
  return row === tile.row && column === tile.column;
}

async function walkTo(page: Page, tile: SeenTile): Promise<void> {
  await page.keyboard.press(tile.row < 2 ? "Home" : "End");
  for (let place = await placeOfFocus(page); !isAt(place, tile); place = await placeOfFocus(page)) {
    const [row, column] = place;
    const [down, right] = [row < tile.row ? "Down" : "Up", column < tile.column ? "Right" : "Left"];
    await page.keyboard.press(`Arrow${row === tile.row ? right : down}`);
  }
}
