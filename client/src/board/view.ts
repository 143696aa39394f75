import type { Board, Freed, Moved, Pos, SetPair, Tile } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { theme } from "../base/preferences.ts";
import { setAttribute } from "../base/render.ts";
import { heatOf } from "../ui/heat.ts";
import { Cursor, NEXT_MATCH_KEY } from "./cursor.ts";
import {
  appear,
  fadePath,
  floatingPoints,
  pathLine,
  rimGlow,
  risingClock,
  shake,
  sparks,
} from "./effects.ts";
import { areWide } from "./faces.ts";
import { Geometry, isTransposed, portrait, type Shape } from "./geometry.ts";
import { Hover } from "./hover.ts";
import { listenForPicks } from "./pointer.ts";
import { Reader } from "./reader.ts";
import { Scenery } from "./scenery.ts";
import type { Journey } from "./slide.ts";
import { specialOf } from "./specials.ts";
import { type Piece, Tiles } from "./tiles.ts";

interface BoardOptions {
  /** Ends the view's listening to the theme and the screen. */
  signal: AbortSignal;
  /** Without it the board is only a picture. */
  onPick?(tile: Tile): void;
  /** Whether holding or right-clicking a tile marks the others of its face. */
  marksEquals?: boolean;
  /** Whether to exchange rows and columns. By default, a wide board on an upright screen is turned. */
  isTurned?(shape: Shape): boolean;
  /** Flat tiles and no effects, for a rival's board. */
  miniature?: boolean;
}

interface Removal {
  a: number;
  b: number;
  path: Pos[];
  freed?: Freed;
  moved: Moved[];
  seat: number;
  /** What this link earned, to float above it. */
  points?: number;
  /** The length of the combo, if it is the viewer's own. */
  combo?: number;
}

type Mark = "selected" | "pending" | "hinted" | "equal";

/** Draws a board in whatever box `element` is given. It knows no rules and no network. */
export class BoardView {
  readonly element: HTMLElement;
  readonly #options: BoardOptions;
  readonly #tiles: Tiles;
  readonly #hover: Hover;
  readonly #cursor: Cursor | undefined;
  readonly #grid = h("div", { class: "board-grid", hidden: true });
  readonly #scenery = new Scenery();
  readonly #reader = new Reader();
  readonly #effects = h("div", { class: "board-effects", "aria-hidden": true });
  #shape: Shape = { width: 1, height: 1 };
  #box = { width: 0, height: 0 };

  constructor(options: BoardOptions) {
    const { signal, onPick, miniature } = options;
    this.#options = options;
    this.#tiles = new Tiles(Boolean(onPick));
    this.#hover = new Hover(this.#tiles);
    this.#grid.append(
      this.#scenery.element,
      this.#hover.element,
      this.#tiles.element,
      this.#effects,
    );
    this.element = h(
      "div",
      { class: "board", role: onPick ? "application" : "img" },
      this.#grid,
      this.#reader.element,
    );
    this.element.classList.toggle("miniature", Boolean(miniature));
    if (onPick) {
      this.#cursor = new Cursor(this.#tiles);
      this.#listen(onPick);
    } else if (!miniature) {
      this.element.onclick = (event) => {
        const cell = this.#tiles.geometry.cellAt(event, this.#grid.getBoundingClientRect());
        this.#reader.read(this.#tiles.at(cell)?.node);
      };
    }
    this.#label();

    const resizes = new ResizeObserver(([entry]) => {
      this.#box = entry?.contentRect ?? this.#box;
      this.#fit();
    });
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
    portrait.addEventListener("change", () => this.#layOut(), { signal });
    theme.watch(() => this.#tiles.redraw(), signal);
  }

  /** Replaces everything at once, marks included. `faces` are those of the game's set. */
  show(board: Board, faces: SetPair[] = []): void {
    this.#replace(board, faces, (tile) => this.#tiles.add(tile));
  }

  /** As `show`, in a quick wave. The tiles can be picked from the start. */
  deal(board: Board, faces: SetPair[] = []): void {
    // Learning the size only after the tiles are in would style them all twice.
    this.#box = this.element.getBoundingClientRect();
    this.#replace({ ...board, tiles: inWave(board.tiles) }, faces, (tile) =>
      this.#tiles.deal(tile),
    );
  }

  /** Takes a linked pair away, and slides the tiles that gravity moved. */
  remove(removal: Removal): void {
    const pair = this.#pieces([removal.a, removal.b]);
    this.uncover(...(removal.freed?.tiles ?? []));
    this.#scenery.break(removal.freed?.stones ?? []);
    for (const moved of removal.moved) this.#move(moved, "fall");
    this.#takeAway(pair);
    // A hidden tab would save up the sparks, and let them all off on its return.
    if (!this.#options.miniature && !document.hidden) this.#flourish(pair, removal);
  }

  /** Sends each tile to its new place; new ones appear and missing ones vanish. */
  rearrange({ tiles, stones = [] }: Pick<Board, "tiles" | "stones">): void {
    this.#scenery.keep(stones, this.#tiles.geometry);
    for (const tile of inWave(tiles)) {
      const piece = this.#tiles.get(tile.id);
      if (piece) {
        this.#tiles.setSpecial(piece, specialOf(tile));
        this.#move(tile, "flight");
      } else appear(this.#tiles.add(tile).node);
    }
    const staying = new Set(tiles.map(({ id }) => id));
    this.#takeAway(this.#tiles.all.filter(({ id }) => !staying.has(id)));
  }

  /** Takes the ice or the cover off these tiles. */
  uncover(...ids: number[]): void {
    for (const piece of this.#pieces(ids)) this.#tiles.setSpecial(piece, undefined);
  }

  /** Draws a path that stays until the next `show`. */
  trace(path: Pos[], seat = 0): void {
    this.#effects.append(pathLine(path, seat, this.#tiles.geometry));
  }

  /** Gives a mark to exactly these tiles. */
  mark(mark: Mark, ...ids: (number | undefined)[]): void {
    for (const { id, node } of this.#tiles.all) {
      const marked = ids.includes(id);
      if (node.classList.contains(mark) === marked) continue;
      node.classList.toggle(mark);
      if (mark === "selected" && this.#cursor) node.setAttribute("aria-pressed", String(marked));
    }
  }

  /** Shows which tile another seat has selected, if any. */
  markRival(seat: number, id: number | null, team?: number): void {
    this.#tiles.element.querySelector(`.rival-mark[data-seat="${seat}"]`)?.remove();
    if (id === null) return;
    this.#tiles
      .get(id)
      ?.node.append(h("span", { class: "rival-mark", "data-seat": seat, "data-team": team }));
  }

  /** Shakes tiles that do not link. */
  refuse(...ids: number[]): void {
    for (const { node } of this.#pieces(ids)) shake(node);
  }

  /** Hides the faces, from screen readers too. */
  setFog(fogged: boolean): void {
    this.element.classList.toggle("fogged", fogged);
    this.#tiles.fogged = fogged;
    this.#tiles.redraw();
  }

  /** Ices the board over. Picks are still reported: refusing them is a rule. */
  setFrozen(frozen: boolean): void {
    this.element.classList.toggle("frozen", frozen);
  }

  /** A tile's name and place, to announce. */
  describe(id: number): string {
    const piece = this.#tiles.get(id);
    return piece ? this.#tiles.describe(piece) : "";
  }

  focus(): void {
    this.#cursor?.focus();
  }

  #listen(onPick: (tile: Tile) => void): void {
    listenForPicks(this.#grid, this.#tiles, {
      pick: ({ id, face, side, ice, cover, x, y, node }) => {
        this.mark("equal");
        if (cover) this.uncover(id);
        onPick({ id, face, side, ice, cover, x, y });
        this.#reader.read(
          node.classList.contains("selected") && !this.#tiles.fogged ? node : undefined,
        );
      },
      hold: ({ face, side, cover }) => {
        if (!this.#options.marksEquals || side || cover) return;
        const equals = this.#tiles.all.filter((piece) => piece.face === face && !piece.cover);
        this.mark("equal", ...equals.map(({ id }) => id));
      },
      hover: (cell) => this.#hover.moveTo(cell),
    });
  }

  #replace(
    { tiles, walls, stones, ...shape }: Board,
    faces: SetPair[],
    put: (tile: Tile) => void,
  ): void {
    this.#tiles.faces = faces;
    this.element.classList.toggle("wide", areWide(faces));
    this.#reader.read(undefined);
    this.#shape = shape;
    this.#scenery.set(walls, stones);
    this.#grid.hidden = false;
    this.#tiles.clear();
    this.#effects.replaceChildren();
    this.#layOut();
    for (const tile of tiles) put(tile);
    this.#cursor?.reset();
    if (this.#cursor && tiles.some(({ side }) => !side))
      setAttribute(this.element, "aria-description", `${NEXT_MATCH_KEY}: ${t("guide-next-match")}`);
    this.#label();
  }

  #takeAway(pieces: Piece[]): void {
    this.#cursor?.avoid(pieces);
    for (const piece of pieces) this.#tiles.remove(piece);
    this.#hover.draw();
    this.#label();
  }

  #label(): void {
    const label = this.#cursor
      ? t("board-label")
      : t("board-picture", { tiles: this.#tiles.all.length });
    setAttribute(this.element, "aria-label", label);
  }

  #move(moved: Moved, journey: Journey): void {
    this.#tiles.move(moved, this.#options.miniature ? undefined : journey);
  }

  #pieces(ids: number[]): Piece[] {
    return ids.flatMap((id) => this.#tiles.get(id) ?? []);
  }

  #flourish(pair: Piece[], { b, path, seat, points, combo = 0 }: Removal): void {
    const line = pathLine(path, seat, this.#tiles.geometry);
    this.#effects.append(line);
    fadePath(line);
    // These start unseen, so they can wait until the tiles are on their way.
    for (const { id, x, y, clock } of pair) {
      this.#tiles.backlog.add(() => {
        this.#put(sparks(seat, combo), [x, y]);
        if (clock) this.#put(risingClock(), [x, y]);
        if (points && id === b) this.#put(floatingPoints(points, seat, combo), [x, y]);
        if (heatOf(combo) > 0 && id === b) this.#effects.append(rimGlow(combo));
      });
    }
  }

  #put(node: HTMLElement, cell: Pos): void {
    this.#tiles.geometry.place(node, cell);
    this.#effects.append(node);
  }

  #layOut(): void {
    const { isTurned = isTransposed } = this.#options;
    const transposed = isTurned(this.#shape);
    this.#tiles.geometry = new Geometry(this.#shape, transposed, areWide(this.#tiles.faces));
    this.#tiles.redraw();
    this.#scenery.draw(this.#tiles.geometry);
    this.#fit();
  }

  #fit(): void {
    this.#tiles.geometry.fit(this.#grid, this.#box);
  }
}

/** From the top left corner to the bottom right. */
function inWave(tiles: Tile[]): Tile[] {
  return [...tiles].sort((a, b) => a.x + a.y - (b.x + b.y));
}
