/** The pixel check: what a screenshot shows on each tile, against the face that the tile has. */

import { PNG } from "pngjs";
import type { Driver } from "../drivers/driver.ts";
import { readBoard } from "./board.ts";
import { Patch } from "./patch.ts";

/** The share of a cell's width that is looked at. Rims and the mouse's halo lie outside it. */
const MIDDLE = 0.7;

/**
 * The least distance, or detail, that counts. Equal faces measure up to 4.2 apart, and the closest
 * others, mahjong's two and three of characters, 11. An empty tile has a detail of up to 5.4, and
 * the faintest face, the banana, 21.
 */
const VISIBLE = 8;

export interface Look {
  /** With its theme, as in "pets 7". */
  face: string;
  place: string;
  patch: Patch;
}

export async function lookAtTiles(driver: Driver, theme: string): Promise<Look[]> {
  const { tiles } = await readBoard(driver);
  const picture = PNG.sync.read(await driver.screenshot());
  return tiles.map(({ face, row, column, middle, width }) => ({
    face: `${theme} ${face}`,
    place: `row ${row + 1}, column ${column + 1}`,
    patch: new Patch(picture, middle, width * MIDDLE),
  }));
}

/** Blank tiles, equal faces that differ, and different faces that do not. */
export function findFaults(looks: Look[]): string[] {
  const faults: string[] = [];
  const models = new Map<string, Look>();
  for (const look of looks) {
    const { face, place, patch } = look;
    if (patch.detail < VISIBLE) {
      faults.push(`${face} is blank at ${place}`);
      continue;
    }
    const model = models.get(face);
    if (model) {
      if (patch.distanceTo(model.patch) >= VISIBLE)
        faults.push(`${face} differs between ${model.place} and ${place}`);
      continue;
    }
    for (const other of models.values()) {
      if (patch.distanceTo(other.patch) < VISIBLE) faults.push(`${face} looks like ${other.face}`);
    }
    models.set(face, look);
  }
  return faults;
}
