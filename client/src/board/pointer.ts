import type { Pos } from "../api/types.ts";
import type { Piece, Tiles } from "./tiles.ts";

const HOLD_MS = 400;

interface Gestures {
  pick(piece: Piece): void;
  /** A long press or a right click. */
  hold(piece: Piece): void;
  /** The mouse is over this cell, or has left. */
  hover(cell: Pos | undefined): void;
}

/** Turns presses into tiles by cell, not by node, so that no animation can misdirect one. */
export function listenForPicks(grid: HTMLElement, tiles: Tiles, gestures: Gestures): void {
  const { pick, hold, hover } = gestures;
  const cellOf = (event: MouseEvent) => tiles.geometry.cellAt(event, grid.getBoundingClientRect());
  const under = (event: MouseEvent) => tiles.at(cellOf(event));
  let holdTimer = 0;
  let pressed = false;

  grid.addEventListener("pointerdown", (event) => {
    clearTimeout(holdTimer);
    pressed = true;
    const piece = under(event);
    if (!piece || event.button !== 0) return;
    pick(piece);
    holdTimer = setTimeout(() => hold(piece), HOLD_MS);
  });
  for (const release of ["pointerup", "pointercancel", "pointerleave"]) {
    grid.addEventListener(release, () => clearTimeout(holdTimer));
  }
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const piece = under(event);
    if (piece) hold(piece);
  });

  // The press has done the work. Left alone, a touch would go on to act out a whole mouse click.
  grid.addEventListener("touchstart", (event) => {
    if (event.cancelable) event.preventDefault();
    pressed = false;
  });

  grid.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(cellOf(event));
  });
  grid.addEventListener("pointerleave", () => hover(undefined));

  // Enter, Space and screen readers click with no press before; a press has already picked.
  grid.addEventListener("keydown", (event) => {
    pressed = false;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  grid.addEventListener("click", (event) => {
    const piece = tiles.all.find(({ node }) => node === event.target);
    if (piece && !pressed && event.detail === 0) pick(piece);
    pressed = false;
  });
}
