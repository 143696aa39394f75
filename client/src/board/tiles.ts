import type { Moved, Pos, SetPair, Tile } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { theme } from "../base/preferences.ts";
import { setAttribute } from "../base/render.ts";
import { Backlog } from "./backlog.ts";
import { pop } from "./effects.ts";
import { contentOf, nameOf, setTile } from "./faces.ts";
import { Geometry } from "./geometry.ts";
import { type Journey, slide } from "./slide.ts";
import { type Special, seeOff, specialArt, specialOf } from "./specials.ts";

/** A tile where it has settled, whatever its node is still doing on the way there. */
export interface Piece extends Tile {
  node: HTMLElement;
  /** The picture of its ice, cover or clock. */
  specialArt?: HTMLElement;
  /** A move that its node has yet to make. */
  due?: { from: Pos; journey: Journey };
}

/** The tiles of a board and their nodes, kept in step. */
export class Tiles {
  readonly element = h("div", { class: "board-tiles" });
  readonly backlog = new Backlog(this.element);
  readonly #pieces = new Map<number, Piece>();
  readonly #playable: boolean;
  geometry = new Geometry({ width: 1, height: 1 }, false);
  fogged = false;
  /** Empty without a set. */
  faces: SetPair[] = [];

  constructor(playable: boolean) {
    this.#playable = playable;
  }

  get all(): Piece[] {
    return [...this.#pieces.values()];
  }

  get(id: number): Piece | undefined {
    return this.#pieces.get(id);
  }

  at([x, y]: Pos): Piece | undefined {
    return this.all.find((piece) => piece.x === x && piece.y === y);
  }

  add(tile: Tile): Piece {
    const piece = this.#create(tile);
    this.draw(piece);
    return piece;
  }

  /** As `add`, but the tile comes into sight after those dealt before it. */
  deal(tile: Tile): void {
    this.#drawInTurn(this.#create(tile));
  }

  /** The tile has its new cell at once; its node follows those moved before it, or else jumps. */
  move({ id, x, y }: Moved, journey?: Journey): void {
    const piece = this.get(id);
    if (!piece || (piece.x === x && piece.y === y)) return;
    piece.due = journey && { from: piece.due?.from ?? [piece.x, piece.y], journey };
    this.#drawInTurn(Object.assign(piece, { x, y }));
    this.#label(piece);
  }

  /** Gives a tile another special, or none. Ice or a cover that it loses is seen to go. */
  setSpecial(piece: Piece, special: Special | undefined): void {
    const old = specialOf(piece);
    if (old === special) return;
    if (old && old !== "clock" && piece.specialArt) seeOff(old, piece.specialArt);
    else piece.specialArt?.remove();
    Object.assign(
      piece,
      { ice: undefined, cover: undefined, clock: undefined },
      special && { [special]: true },
    );
    this.#dress(piece);
    this.#label(piece);
  }

  /** The tile is gone at once; its node lingers only as a picture. */
  remove(piece: Piece): void {
    const { id, node } = piece;
    this.backlog.delete(piece);
    this.#pieces.delete(id);
    delete node.dataset.id;
    delete node.dataset.face;
    node.className = "cell vanishing";
    node.setAttribute("aria-hidden", "true");
    node.toggleAttribute("disabled", this.#playable);
    pop(node);
  }

  clear(): void {
    this.backlog.clear();
    this.#pieces.clear();
    this.element.replaceChildren();
  }

  /** For when places or names have changed without a move. */
  redraw(): void {
    for (const piece of this.#pieces.values()) {
      if (piece.node.parentNode) this.draw(piece);
      this.#label(piece);
    }
  }

  /** Brings a tile's node up to date, without waiting for its turn. */
  draw(piece: Piece): void {
    const { node, x, y, due } = piece;
    piece.due = undefined;
    this.geometry.place(node, [x, y]);
    if (!node.parentNode) {
      this.#label(piece);
      node.prepend(setTile(piece, this.faces));
      this.element.append(node);
    } else if (due) {
      slide(node, this.geometry.seen([due.from[0] - x, due.from[1] - y]), due.journey);
    }
  }

  describe(piece: Piece): string {
    const { face, x, y } = piece;
    const content = contentOf(piece, this.faces);
    const shown = content ? nameOf(piece, content) : t(`face-${theme.get()}-${face}`);
    let name = this.fogged ? t("board-hidden") : shown;
    if (piece.cover) name = t("board-covered");
    else if (piece.ice || piece.clock)
      name = t(piece.ice ? "board-in-ice" : "board-with-clock", { name });
    const [column, row] = this.geometry.seen([x, y]);
    return t("board-tile", { name, row: row + 1, column: column + 1 });
  }

  #drawInTurn(piece: Piece): void {
    this.backlog.add(() => this.draw(piece), piece);
  }

  #label(piece: Piece): void {
    if (this.#playable) setAttribute(piece.node, "aria-label", this.describe(piece));
  }

  #dress(piece: Piece): void {
    const { node, side, cover, face } = piece;
    const special = specialOf(piece);
    piece.specialArt = special && node.appendChild(specialArt(special));
    node.classList.toggle("covered", Boolean(cover));
    // The face of a tile that has a side would give its match away.
    if (side || cover) delete node.dataset.face;
    else node.dataset.face = String(face);
  }

  #create(tile: Tile): Piece {
    const props = { class: "cell tile", "data-id": tile.id };
    const node = this.#playable
      ? h("button", { ...props, type: "button", tabIndex: -1, "aria-pressed": false })
      : h("span", props);
    const piece = { ...tile, node };
    this.#dress(piece);
    this.#pieces.set(tile.id, piece);
    return piece;
  }
}
