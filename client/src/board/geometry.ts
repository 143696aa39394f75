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

  /** A cell's centre on screen, in cells; for the ring, a line in the margin. */
  centre(cell: Pos): Pos {
    const [column, row] = this.seen(cell);
    const along = (index: number, count: number) =>
      Math.min(Math.max(index + 0.5, -PATH_OUTSET), count + PATH_OUTSET);
    return [along(column, this.columns), along(row, this.rows)];
  }

  /** The cell under a pointer, given the grid's box. */
  cellAt({ clientX, clientY }: MouseEvent, grid: DOMRect): Pos {
    return this.seen([
      Math.floor(((clientX - grid.left) / grid.width) * this.columns),
      Math.floor(((clientY - grid.top) / grid.height) * this.rows),
    ]);
  }

  /** The side, in pixels, of the largest cells that fit a box. */
  cellIn({ width, height }: Shape, ring = RING.thin): number {
    const { columns, rows } = this;
    return Math.min(width / (columns + 2 * ring), height / (rows + 2 * ring), LARGEST_CELL_PX);
  }

  /** Sizes the grid to a box, in whole device pixels a cell so that tiles are evenly spaced. */
  fit(grid: HTMLElement, box: Shape): void {
    const { columns, rows } = this;
    const ring = this.cellIn(box, RING.full) >= ROOMY_CELL_PX ? RING.full : RING.thin;
    const cell = `${Math.floor(this.cellIn(box, ring) * devicePixelRatio) / devicePixelRatio}px`;
    for (const [name, value] of Object.entries({ columns, rows, cell, ring })) {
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
