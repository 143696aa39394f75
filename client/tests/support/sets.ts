/** Making sets, and playing words as someone who knows the list. */

import type { Locator, Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { ContestPage, Identity, TileSet } from "../../src/api/types.ts";
import { expect } from "./fixtures.ts";
import { findLink, type SeenBoard } from "./links.ts";
import { ownBoard, ownTiles, readBoard } from "./play.ts";
import type { Server } from "./server.ts";

export type List = [string, string][];

export const FRUIT: List = [
  ["apple", "苹果"],
  ["ice cream", "冰淇淋"],
  ["pear", "梨"],
  ["grape", "葡萄"],
  ["peach", "桃子"],
  ["melon", "甜瓜"],
];

/** Long words, long meanings, and several scripts. */
export const AWKWARD: List = [
  ["responsibility", "n.责任；职责；义务"],
  ["internationalisation", "国际化"],
  ["كتاب جميل", "a beautiful book"],
  ["สวัสดีครับ", "hello"],
  ["3 < 5", "<b>true</b>"],
  ["abandon", `${"vt.丢弃；放弃，抛弃；".repeat(8)}完`],
  ...FRUIT,
];

export async function makeSet(server: Server, list: List, owner?: Identity): Promise<TileSet> {
  const { token } = owner ?? (await server.api<Identity>("/players", { body: { name: "Ms Lin" } }));
  const pairs = list.map(([a, b]) => ({ a: { text: a }, b: { text: b } }));
  return server.api<TileSet>("/sets", { token, body: { name: "Unit 1", pairs } });
}

/** Each photo is a plain square, in a grey of its own. */
export async function makePhotoSet(server: Server, count: number, { token }: Identity) {
  const pairs = [];
  for (let index = 0; index < count; index++) {
    const photo = new PNG({ width: 64, height: 64 });
    photo.data.fill(Buffer.from([index * 16, index * 16, index * 16, 255]));
    const response = await fetch(`${server.url}/api/v1/images`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, connection: "close" },
      body: new Uint8Array(PNG.sync.write(photo)),
    });
    pairs.push({ a: { image: (await response.json()).id } });
  }
  return server.api<TileSet>("/sets", { token, body: { name: "Our photos", pairs } });
}

export function makeHomework(server: Server, set: string, { token }: Identity) {
  const due_at = new Date(Date.now() + 2 * 86_400_000);
  const body = { name: "Unit 1", format: "homework", set, due_at };
  return server.api<ContestPage>("/contests", { token, body });
}

export function wordTile(page: Page, text: string): Locator {
  return ownTiles(page).filter({ has: page.getByText(text, { exact: true }) });
}

/** The board, with each tile's face worked out from its text. */
export async function readWords(page: Page, list: List): Promise<SeenBoard> {
  const board = await readBoard(ownBoard(page));
  const texts = await ownTiles(page).evaluateAll((tiles) =>
    Object.fromEntries(tiles.map((tile) => [tile.dataset.id, tile.textContent])),
  );
  const faceOf = (id: number) => list.findIndex((pair) => pair.includes(texts[id]));
  return { ...board, tiles: board.tiles.map((tile) => ({ ...tile, face: faceOf(tile.id) })) };
}

/** Makes one link, and returns how many tiles are left. */
export async function linkWords(page: Page, list: List): Promise<number> {
  for (;;) {
    await expect(ownTiles(page).first()).toBeVisible();
    const board = await readWords(page, list);
    const link = findLink(board);
    if (!link) continue;
    // A board of homework comes at once, while the shield against a double tap may still lie on it.
    for (const { id } of link) await ownBoard(page).locator(`[data-id="${id}"]`).tap();
    await expect(ownTiles(page)).toHaveCount(board.tiles.length - 2);
    return board.tiles.length - 2;
  }
}

export async function clearWords(page: Page, list: List): Promise<void> {
  while (await linkWords(page, list));
}

/** The rows of the editor's table. */
export function tableOf(page: Page): Promise<string[][]> {
  return page
    .locator(".set-rows li")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value)),
    );
}
