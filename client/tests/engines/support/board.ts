/** Reads and plays the board by where its tiles are drawn. */

import { linksInTurn, type SeenBoard, type SeenTile } from "../../support/links.ts";
import type { Driver, Point } from "../drivers/driver.ts";
import { expect } from "./fixtures.ts";
import { texts, until } from "./page.ts";

const OWN_BOARD = "[role=application]";

export interface DrawnTile extends SeenTile {
  middle: Point;
  width: number;
}

interface DrawnBoard extends SeenBoard {
  tiles: DrawnTile[];
}

/** The board, once its tiles are at rest. */
export function readBoard(driver: Driver): Promise<DrawnBoard> {
  return until("a board at rest", () => driver.evaluate(measure, OWN_BOARD));
}

export async function expectTiles(driver: Driver, count: number): Promise<void> {
  const countTiles = async () => (await texts(driver, `${OWN_BOARD} .tile`)).length;
  await expect.poll(countTiles, { intervals: [50] }).toBe(count);
}

/** Makes up to `most` links, expects every one to count, and returns how many tiles are left. */
export async function makeLinks(driver: Driver, most: number): Promise<number> {
  const { board, picks } = await until("a link", async () => {
    const board = await readBoard(driver);
    // The links are made of the very tiles that were given.
    const picks = linksInTurn(board).slice(0, most).flat() as DrawnTile[];
    // A board with no link is about to be shuffled.
    return picks.length > 0 ? { board, picks } : null;
  });
  await driver.click(...picks.map(({ middle }) => middle));
  const left = board.tiles.length - picks.length;
  await expectTiles(driver, left);
  return left;
}

function measure(selector: string): DrawnBoard | null {
  const grid = document.querySelector(`${selector} .board-grid`);
  const nodes = [...(grid?.querySelectorAll<HTMLElement>(".tile") ?? [])];
  if (!grid || !nodes[0] || grid.querySelector("[aria-busy]")) return null;
  const movesTile = ({ effect, playState }: Animation) =>
    playState === "running" &&
    nodes.some((node) => (effect as KeyframeEffect).target?.contains(node));
  if (document.getAnimations().some(movesTile)) return null;

  const whole = grid.getBoundingClientRect();
  const cell = nodes[0].getBoundingClientRect();
  const tiles = nodes.map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return {
      id: Number(node.dataset.id),
      face: Number(node.dataset.face),
      column: Math.round((x - whole.x) / width),
      row: Math.round((y - whole.y) / height),
      middle: { x: x + width / 2, y: y + height / 2 },
      width,
    };
  });
  const columns = Math.round(whole.width / cell.width);
  const rows = Math.round(whole.height / cell.height);
  return { columns, rows, tiles, walls: [] };
}
