/** The board that is being made. Its text is what is kept; painting rewrites that. */

import { recall, recallJson, store, watchOtherTabs } from "../../base/storage.ts";
import type { Shape } from "../../board/geometry.ts";
import { cuttingsOf } from "./cells.ts";
import { readingsOf } from "./readings.ts";
import { formatRows, type Rows, widthOf } from "./rows.ts";

const KEY = "draft";
const UNDO_KEY = "draft-undo";
const FIRST_DRAFT = `........
.??..??.
????????
????????
????????
.??????.
..????..
...??...`;
const MOST_UNDOS = 200;
/** As many steps as fit in this are kept through a reload. */
const MOST_STORED_UNDO_CHARACTERS = 100_000;

export class Draft {
  text = "";
  /** The ways to read the text. */
  readings: Rows[] = [];
  /** The reading that is shown, and would be played. */
  rows: Rows = [];
  /** Whether the person has yet to say which reading they meant. */
  isInDoubt = false;
  #earlier: string[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void, signal: AbortSignal) {
    watchOtherTabs(KEY, () => this.catchUp(), signal);
    this.#onChange = onChange;
    this.#load();
  }

  /** Takes on what another tab has drawn, so that this one never writes an older draft over it. */
  catchUp(): void {
    if ((recall(KEY) ?? FIRST_DRAFT) === this.text) return;
    this.#load();
    this.#onChange();
  }

  get layout(): string {
    return formatRows(this.rows);
  }

  get shape(): Shape {
    return { width: widthOf(this.rows), height: this.rows.length };
  }

  /** A face as the person wrote it, such as `12` for the layout's `c`. */
  asTyped(face: string): string {
    const y = this.rows.findIndex((row) => row.includes(face));
    return cuttingsOf(this.text)[0]?.[y]?.[this.rows[y]?.indexOf(face) ?? 0] ?? face;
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

  #load(): void {
    this.#read(recall(KEY) ?? FIRST_DRAFT);
    const isSteps = (steps: unknown) =>
      Array.isArray(steps) && steps.every((step) => typeof step === "string");
    this.#earlier = recallJson<string[]>(UNDO_KEY, isSteps) ?? [];
  }

  #read(text: string): void {
    const { boards, isClear } = readingsOf(text);
    this.text = text;
    this.readings = boards;
    this.rows = boards[0] ?? [];
    this.isInDoubt = !isClear;
  }

  #changed(): void {
    let room = MOST_STORED_UNDO_CHARACTERS;
    const fits = ({ length }: string) => {
      room -= length;
      return room >= 0;
    };
    store(UNDO_KEY, JSON.stringify([...this.#earlier].reverse().filter(fits).reverse()));
    store(KEY, this.text);
    this.#onChange();
  }
}
