/** Where cells appear. Everything outside this folder speaks in the server's coordinates. */

import type { Board, Pos } from "../api/types.ts";

type Shape = Pick<Board, "width" | "height">;

/** The width, in cells, of the margin that stands for the ring around the board. */
const RING = 0.24;
/** Keeps a tiny board on a large screen from looking like a poster. */
const LARGEST_CELL_PX = 92;

export const portrait = matchMedia("(orientation: portrait)");

/** A wide board on an upright screen is shown with rows and columns exchanged. */
export function isTransposed({ width, height }: Shape): boolean {
  return portrait.matches && width > height;
}

export class Geometry {
  readonly transposed: boolean;
  readonly columns: number;
  readonly rows: number;

  constructor({ width, height }: Shape, transposed: boolean) {
    this.transposed = transposed;
    [this.columns, this.rows] = this.seen([width, height]);
  }

  /** A cell's column and row on screen. It is its own inverse. */
  seen([x, y]: Pos): Pos {
    return this.transposed ? [y, x] : [x, y];
  }

  /** A cell's centre on screen, in cells; for the ring, the middle of the margin. */
  centre(cell: Pos): Pos {
    const [column, row] = this.seen(cell);
    const along = (index: number, count: number) =>
      Math.min(Math.max(index + 0.5, -RING / 2), count + RING / 2);
    return [along(column, this.columns), along(row, this.rows)];
  }

  /** The cell under a pointer, given the grid's box. */
  cellAt({ clientX, clientY }: MouseEvent, grid: DOMRect): Pos {
    return this.seen([
      Math.floor(((clientX - grid.left) / grid.width) * this.columns),
      Math.floor(((clientY - grid.top) / grid.height) * this.rows),
    ]);
  }

  /** Sizes the grid to a box, in whole device pixels a cell so that tiles are evenly spaced. */
  fit(grid: HTMLElement, box: { width: number; height: number }): void {
    const { columns, rows } = this;
    const largest = Math.min(
      box.width / (columns + 2 * RING),
      box.height / (rows + 2 * RING),
      LARGEST_CELL_PX,
    );
    const cell = `${Math.floor(largest * devicePixelRatio) / devicePixelRatio}px`;
    for (const [name, value] of Object.entries({ columns, rows, cell, ring: RING })) {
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
