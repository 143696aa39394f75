import type { Pos } from "../api/types.ts";
import { fill, h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import type { Geometry } from "./geometry.ts";
import { seeOff, specialArt } from "./specials.ts";

/** What stands between the tiles: walls, and stones that can break. */
export class Scenery {
  readonly element = h("div");
  #walls: Pos[] = [];
  #stones: { cell: Pos; node: HTMLElement }[] = [];

  /** Takes effect at the next `draw`. */
  set(walls: Pos[], stones: Pos[] = []): void {
    this.#walls = walls;
    this.#stones = stones.map((cell) => ({
      cell,
      node: h("span", { class: "cell boulder", role: "img" }, specialArt("stone")),
    }));
  }

  draw(geometry: Geometry): void {
    const walls = this.#walls.map((cell) => ({ cell, node: h("span", { class: "cell wall" }) }));
    for (const { cell, node } of [...walls, ...this.#stones]) geometry.place(node, cell);
    for (const { cell, node } of this.#stones) {
      const [column, row] = geometry.seen(cell);
      node.setAttribute(
        "aria-label",
        t("board-tile", { name: t("special-name-stone"), row: row + 1, column: column + 1 }),
      );
    }
    fill(this.element, ...[...walls, ...this.#stones].map(({ node }) => node));
  }

  break(cells: Pos[]): void {
    const breaks = ({ cell }: { cell: Pos }) => includes(cells, cell);
    for (const { node } of this.#stones.filter(breaks)) {
      node.className = "cell vanishing";
      node.setAttribute("aria-hidden", "true");
      seeOff("stone", node);
    }
    this.#stones = this.#stones.filter((stone) => !breaks(stone));
  }

  /** Leaves exactly these stones. An undo brings some back. */
  keep(stones: Pos[], geometry: Geometry): void {
    const standing = this.#stones.map(({ cell }) => cell);
    if (stones.every((cell) => includes(standing, cell))) {
      this.break(standing.filter((cell) => !includes(stones, cell)));
    } else {
      this.set(this.#walls, stones);
      this.draw(geometry);
    }
  }
}

function includes(cells: Pos[], [x, y]: Pos): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}
