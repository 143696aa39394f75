/** The board that is being made. Its text is what is kept; painting rewrites that. */

import { recall, store } from "../../base/storage.ts";
import { Geometry, isTransposed } from "../../board/geometry.ts";
import { readingsOf } from "./readings.ts";
import { formatRows, type Rows, widthOf } from "./rows.ts";

const KEY = "draft";
/** No wider than it is high, so that no screen turns it. */
const FIRST_DRAFT = `........
.??..??.
????????
????????
????????
.??????.
..????..
...??...`;
const MOST_UNDOS = 200;

export class Draft {
  text = "";
  /** The ways to read the text. */
  readings: Rows[] = [];
  /** The reading that is shown, and would be played. */
  rows: Rows = [];
  /** Whether the person has yet to say which reading they meant. */
  isInDoubt = false;
  readonly #earlier: string[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#read(recall(KEY) ?? FIRST_DRAFT);
  }

  get layout(): string {
    return formatRows(this.rows);
  }

  /** How this screen will show the board in a game. */
  get geometry(): Geometry {
    const shape = { width: widthOf(this.rows), height: this.rows.length };
    return new Geometry(shape, isTransposed(shape));
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Makes the text as it stands a step that `undo` returns to. */
  remember(): void {
    if (this.#earlier.at(-1) !== this.text) this.#earlier.push(this.text);
    if (this.#earlier.length > MOST_UNDOS) this.#earlier.shift();
  }

  undo(): void {
    this.type(this.#earlier.pop() ?? this.text);
  }

  /** Takes text as it was typed or pasted. */
  type(text: string): void {
    this.#read(text);
    this.#changed();
  }

  choose(reading: Rows): void {
    this.rows = reading;
    this.isInDoubt = false;
    this.#changed();
  }

  /** Takes rows that were painted, and so have one reading only. */
  paint(rows: Rows): void {
    this.text = formatRows(rows);
    this.readings = [rows];
    this.choose(rows);
  }

  #read(text: string): void {
    const { boards, isClear } = readingsOf(text);
    this.text = text;
    this.readings = boards;
    this.rows = boards[0] ?? [];
    this.isInDoubt = !isClear;
  }

  #changed(): void {
    store(KEY, this.text);
    this.#onChange();
  }
}
