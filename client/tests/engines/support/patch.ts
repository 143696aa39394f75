import type { PNG } from "pngjs";
import type { Point } from "../drivers/driver.ts";

/** A patch is read as so many blocks a side, since engines smooth edges differently each time. */
const BLOCKS = 6;
const CHANNELS = 3;
/** A picture at a fractional position may be drawn up to a pixel away from it. */
const STEPS = [-1, -0.5, 0, 0.5, 1];
const SLIPS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y })));

interface Square extends Point {
  side: number;
}

/** A square of a screenshot. Its measures are in the levels of a colour channel, 0 to 255. */
export class Patch {
  readonly #picture: PNG;
  readonly #square: Square;
  readonly #levels: number[];
  #slipped: number[][] | undefined;

  constructor(picture: PNG, middle: Point, side: number) {
    this.#picture = picture;
    this.#square = { x: middle.x - side / 2, y: middle.y - side / 2, side };
    this.#levels = blockLevels(picture, this.#square);
  }

  /** How far its blocks are from the other's, where the two fit best. */
  distanceTo(other: Patch): number {
    const { x, y, side } = other.#square;
    other.#slipped ??= SLIPS.map((slip) =>
      blockLevels(other.#picture, { x: x + slip.x, y: y + slip.y, side }),
    );
    return Math.min(...other.#slipped.map((levels) => distance(this.#levels, levels)));
  }

  /** How far each block is from the next: very little, in a plain or gently shaded area. */
  get detail(): number {
    return distance(this.#levels.slice(CHANNELS), this.#levels);
  }
}

/** The mean red, green and blue of each block, row by row. */
function blockLevels(picture: PNG, whole: Square): number[] {
  const side = whole.side / BLOCKS;
  const levels: number[] = [];
  for (let row = 0; row < BLOCKS; row++) {
    for (let column = 0; column < BLOCKS; column++) {
      const block = { x: whole.x + column * side, y: whole.y + row * side, side };
      for (let channel = 0; channel < CHANNELS; channel++) {
        levels.push(meanLevel(picture, block, channel));
      }
    }
  }
  return levels;
}

/** Each pixel counts by how much of it lies in the square. */
function meanLevel({ data, width }: PNG, { x, y, side }: Square, channel: number): number {
  const share = (pixel: number, start: number) =>
    Math.min(pixel + 1, start + side) - Math.max(pixel, start);
  let sum = 0;
  for (let row = Math.floor(y); row < y + side; row++) {
    for (let column = Math.floor(x); column < x + side; column++) {
      const level = data.readUInt8((row * width + column) * 4 + channel);
      sum += level * share(row, y) * share(column, x);
    }
  }
  return sum / side ** 2;
}

/** The root mean square of the differences. */
function distance(these: number[], those: number[]): number {
  const sum = these.reduce((sum, level, index) => sum + (level - (those[index] ?? 0)) ** 2, 0);
  return Math.sqrt(sum / these.length);
}
