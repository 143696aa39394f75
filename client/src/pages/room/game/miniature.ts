import type { Board, SetPair } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { BoardView } from "../../../board/view.ts";

interface Miniature {
  element: HTMLElement;
  view: BoardView;
  /** Shows a board, or nothing while faces are hidden. */
  draw(board: Board | undefined, faces: SetPair[] | undefined): void;
}

/** A small live picture of someone else's board. */
export function miniature(signal: AbortSignal): Miniature {
  const view = new BoardView({ signal, miniature: true, isTurned: () => false });
  const element = h("div", { class: "seat-miniature", "aria-hidden": true });
  let drawn: Board | undefined;
  return {
    element,
    view,
    draw(board, faces) {
      // The fold makes a new board for every change, and only then.
      if (board === drawn) return;
      if (!board) view.element.remove();
      else if (drawn) view.rearrange(board);
      else {
        element.append(view.element);
        view.deal(board, faces);
      }
      drawn = board;
    },
  };
}
