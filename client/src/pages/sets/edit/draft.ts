/** The set that is being made. This tab remembers it, so that a reload or Back loses nothing. */

import type { Content, SetPair, SetRequest, Side } from "../../../api/types.ts";
import { changes } from "../../../base/changes.ts";
import { tabStorage } from "../../../base/storage.ts";

export interface Row {
  key: number;
  a: Content;
  /** An empty text if the pair has one side. */
  b: Content;
  /** The entry of the pasted list that this row came from. Editing the row clears it. */
  entry?: string;
  /** The two texts as they were before they were shortened. */
  full?: [Content, Content];
}

const SAVE_AFTER_MS = 300;

export const textOf = (content: Content) => ("text" in content ? content.text : "");
const isBlank = (content: Content) => "text" in content && !content.text.trim();

export class Draft {
  name: string;
  rows: Row[];
  /** Entries of the list that were changed or deleted by hand. Reading the list again leaves them alone. */
  readonly #touched = new Set<string>();
  readonly #key: string;
  readonly #changed = changes();
  #nextKey = 0;
  #timer = 0;

  /** `key` tells this draft from those of other sets and versions. */
  constructor(key: string, { name, pairs }: SetRequest) {
    this.#key = `set-draft.${key}`;
    const kept: SetRequest = JSON.parse(tabStorage.recall(this.#key) ?? "null") ?? { name, pairs };
    this.name = kept.name;
    this.rows = kept.pairs.map((pair) => this.rowOf(pair));
  }

  /** Without empty rows. A row with only its second side filled in has one side. */
  get pairs(): SetPair[] {
    return this.rows.flatMap((row) => {
      const [a, b] = [row.a, row.b].filter((side) => !isBlank(side));
      return a ? [{ a, b }] : [];
    });
  }

  rowOf({ a, b }: SetPair, entry?: string): Row {
    return { key: this.#nextKey++, a, b: b ?? { text: "" }, entry };
  }

  watch(listener: () => void): void {
    this.#changed.watch(listener);
  }

  /** Runs `edit`, and tells the page. */
  change(edit: () => void): void {
    edit();
    clearTimeout(this.#timer);
    const save = () =>
      tabStorage.store(this.#key, JSON.stringify({ name: this.name, pairs: this.pairs }));
    this.#timer = setTimeout(save, SAVE_AFTER_MS);
    this.#changed.tell();
  }

  setSide(row: Row, side: Side, content: Content): void {
    this.#touch(row);
    this.change(() => Object.assign(row, { [side]: content, full: undefined }));
  }

  remove(row: Row): void {
    this.#touch(row);
    this.change(() => {
      this.rows = this.rows.filter((other) => other !== row);
    });
  }

  /** Replaces the rows from the last reading of the list, and any empty rows, with these pairs. */
  takeList(list: { pair: SetPair; entry: string }[]): void {
    const own = this.rows.filter(({ entry, a, b }) => !entry && !(isBlank(a) && isBlank(b)));
    const read = list.filter(({ entry }) => !this.#touched.has(entry));
    this.change(() => {
      this.rows = [...own, ...read.map(({ pair, entry }) => this.rowOf(pair, entry))];
    });
  }

  /** Removes the stored draft, once the set has been saved. */
  forget(): void {
    clearTimeout(this.#timer);
    tabStorage.store(this.#key, null);
  }

  #touch(row: Row): void {
    if (row.entry) this.#touched.add(row.entry);
    row.entry = undefined;
  }
}
