import type { Pos } from "../api/types.ts";
import { keyOf } from "../base/keys.ts";
import type { Piece, Tiles } from "./tiles.ts";

export const ARROWS: Record<string, Pos> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const NEXT_MATCH_KEY = "M";

export function isCursorKey(key: string): boolean {
  return key in ARROWS || ["Home", "End", NEXT_MATCH_KEY].includes(key);
}

/** The keyboard's place on the board: the one tile that Tab stops at. */
export class Cursor {
  readonly #tiles: Tiles;
  #piece: Piece | undefined;

  constructor(tiles: Tiles) {
    this.#tiles = tiles;
    tiles.element.addEventListener("focusin", ({ target }) => {
      this.#moveTo(tiles.all.find(({ node }) => node === target));
    });
    tiles.element.addEventListener("keydown", (event) => {
      const key = keyOf(event) ?? "";
      if (!isCursorKey(key) || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      this.#moveTo(this.#after(key) ?? this.#piece);
      this.focus();
    });
  }

  focus(): void {
    if (!this.#piece) return;
    if (!this.#piece.node.parentNode) this.#tiles.draw(this.#piece);
    this.#piece.node.focus({ preventScroll: true });
  }

  /** Goes to the first tile of a new board. */
  reset(): void {
    this.#moveTo(this.#tiles.all[0]);
  }

  /**
   * If its tile is about to go, steps to the nearest that stays, focus and all. Moving the focus
   * once the page has changed would force a layout.
   */
  avoid(going: Piece[]): void {
    if (!this.#piece || !going.includes(this.#piece)) return;
    const { x, y, node } = this.#piece;
    const staying = this.#tiles.all.filter((piece) => !going.includes(piece));
    this.#moveTo(least(staying, (piece) => Math.hypot(piece.x - x, piece.y - y)));
    if (node === document.activeElement) this.focus();
  }

  #moveTo(piece: Piece | undefined): void {
    if (piece === this.#piece) return;
    if (this.#piece) this.#piece.node.tabIndex = -1;
    if (piece) piece.node.tabIndex = 0;
    this.#piece = piece;
  }

  #after(key: string): Piece | undefined {
    const direction = ARROWS[key];
    if (direction) return this.#next(direction);
    const { geometry, all } = this.#tiles;
    const place = (piece: Piece) => {
      const [column, row] = geometry.seen([piece.x, piece.y]);
      return row * geometry.columns + column;
    };
    const inReadingOrder = all.sort((a, b) => place(a) - place(b));
    if (key === NEXT_MATCH_KEY) return this.#nextMatch(inReadingOrder);
    return inReadingOrder.at(key === "Home" ? 0 : -1);
  }

  /** It shows nothing that the eye could not see: not a word's match, and no hidden face. */
  #nextMatch(pieces: Piece[]): Piece | undefined {
    const own = this.#piece;
    if (!own || own.side || own.cover || this.#tiles.fogged) return undefined;
    const matches = pieces.filter(({ face, cover }) => face === own.face && !cover);
    return matches[(matches.indexOf(own) + 1) % matches.length];
  }

  /** Nearer rows always come first, so no row and no tile in a row can be skipped for good. */
  #next([right, down]: Pos): Piece | undefined {
    if (!this.#piece) return undefined;
    const { x, y } = this.#piece;
    const { geometry, all } = this.#tiles;
    const offset = (piece: Piece) => geometry.seen([piece.x - x, piece.y - y]);
    const ahead = all.filter((piece) => {
      const [columns, rows] = offset(piece);
      return columns * right + rows * down > 0;
    });
    return least(ahead, (piece) => {
      const [columns, rows] = offset(piece);
      return Math.abs(rows) * geometry.columns + Math.abs(columns);
    });
  }
}

function least(pieces: Piece[], cost: (piece: Piece) => number): Piece | undefined {
  return pieces.sort((a, b) => cost(a) - cost(b))[0];
}
