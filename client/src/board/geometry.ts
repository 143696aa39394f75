/** Where cells appear. Everything outside this folder speaks in the server's coordinates. */

import type { Board, Pos } from "../api/types.ts";

export type Shape = Pick<Board, "width" | "height">;

/** The width, in cells, of the margin that stands for the ring around the board. */
const RING = { thin: 0.1, full: 0.24 };
/** How far outside the board, in cells, a path round the edge is drawn. */
const PATH_OUTSET = 0.09;
/** A finger wants about this much. Until cells have it, nothing else is given room to spare. */
export const ROOMY_CELL_PX = 44;
/** Below this, a finger begins to miss. */
export const TIGHT_CELL_PX = 34;
/** Keeps a tiny board on a large screen from looking like a poster. */
const LARGEST_CELL_PX = 92;

/** How many times its height a wide cell is at least, and at most. */
const WIDE = { least: 1.5, most: 6 };
const WIDEST_CELL_PX = 280;
/** The height of a line of the smallest text, and of what surrounds the lines in a cell. */
const TEXT = { line: 15.7, frame: 4 };

export const portrait = matchMedia("(orientation: portrait)");

/** A wide board on an upright screen is shown with rows and columns exchanged. */
export function isTransposed({ width, height }: Shape): boolean {
  return portrait.matches && width > height;
}

export class Geometry {
  readonly transposed: boolean;
  readonly columns: number;
  readonly rows: number;
  /** A cell's width, in cell heights. */
  aspect = 1;
  readonly #isWide: boolean;

  constructor({ width, height }: Shape, transposed: boolean, isWide = false) {
    this.transposed = transposed && !isWide;
    this.#isWide = isWide;
    [this.columns, this.rows] = this.seen([width, height]);
  }

  /** A cell's column and row on screen. It is its own inverse. */
  seen([x, y]: Pos): Pos {
    return this.transposed ? [y, x] : [x, y];
  }

  /** A cell's centre on screen, in cell heights; for the ring, a line in the margin. */
  centre(cell: Pos): Pos {
    const [column, row] = this.seen(cell);
    const along = (index: number, count: number, size: number) =>
      Math.min(Math.max((index + 0.5) * size, -PATH_OUTSET), count * size + PATH_OUTSET);
    return [along(column, this.columns, this.aspect), along(row, this.rows, 1)];
  }

  /** The cell under a pointer, given the grid's box. */
  cellAt({ clientX, clientY }: MouseEvent, grid: DOMRect): Pos {
    return this.seen([
      Math.floor(((clientX - grid.left) / grid.width) * this.columns),
      Math.floor(((clientY - grid.top) / grid.height) * this.rows),
    ]);
  }

  /** The height, in pixels, of the largest cells that fit a box. */
  cellIn({ width, height }: Shape, ring = RING.thin): number {
    const { columns, rows } = this;
    const across = columns * (this.#isWide ? WIDE.least : 1);
    return Math.min(width / (across + 2 * ring), height / (rows + 2 * ring), LARGEST_CELL_PX);
  }

  /** Sizes the grid to a box, in whole device pixels a cell so that tiles are evenly spaced. */
  fit(grid: HTMLElement, box: Shape): void {
    const { columns, rows } = this;
    const isRoomy = !this.#isWide && this.cellIn(box, RING.full) >= ROOMY_CELL_PX;
    const ring = isRoomy ? RING.full : RING.thin;
    const whole = (px: number) => Math.floor(px * devicePixelRatio) / devicePixelRatio;
    const height = whole(this.cellIn(box, ring));
    const widest = Math.min(
      (box.width - 2 * ring * height) / columns,
      WIDE.most * height,
      WIDEST_CELL_PX,
    );
    const width = this.#isWide ? whole(widest) : height;
    this.aspect = width / height || 1;
    const sizes = {
      cell: `${height}px`,
      "cell-width": `${width}px`,
      lines: Math.max(1, Math.floor((height - TEXT.frame) / TEXT.line)),
    };
    for (const [name, value] of Object.entries({ columns, rows, ring, ...sizes })) {
      grid.style.setProperty(`--${name}`, String(value));
    }
  }

  /** Puts a node of class `cell` on a cell. A transform on every tile would slow down each frame. */
  place(node: HTMLElement, cell: Pos): void {
    const [column, row] = this.seen(cell);
    node.style.left = `${(100 * column) / this.columns}%`;
    node.style.top = `${(100 * row) / this.rows}%`;
  }
}
