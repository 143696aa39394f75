import type { Tile } from "../api/types.ts";

type Picked = Pick<Tile, "id" | "face" | "side">;

/** Two tiles of one face, or of opposite sides, waiting for the server's word. */
export interface Pair {
  a: number;
  b: number;
  /** The number of the pick that completed it, from 1: send it with the link. */
  ref: number;
}

type Outcome = "selected" | "cleared" | "mismatched" | "paired" | "ignored";

/** What one player has picked. Any number of pairs may be pending, so input never waits. */
export class Selection {
  readonly #onPair: (pair: Pair) => void;
  #selected: Picked | undefined;
  #pending: (Pair & Pick<Tile, "face" | "side">)[] = [];
  #picks = 0;

  constructor(onPair: (pair: Pair) => void) {
    this.#onPair = onPair;
  }

  get selected(): number | undefined {
    return this.#selected?.id;
  }

  get pending(): number[] {
    return this.#pending.flatMap(({ a, b }) => [a, b]);
  }

  pick({ id, face, side }: Picked): Outcome {
    if (this.pending.includes(id)) return "ignored";
    const first = this.#selected;
    this.#picks++;
    this.#selected = undefined;
    if (first?.id === id) return "cleared";
    // Whether two sides match is the player's claim, and the server's to judge.
    const areOpposite = first?.side && side && first.side !== side;
    if (!first || (first.face !== face && !areOpposite)) {
      this.#selected = { id, face, side };
      return first ? "mismatched" : "selected";
    }
    const pair = { a: first.id, b: id, ref: this.#picks };
    this.#pending.push({ ...pair, face, side });
    this.#onPair(pair);
    return "paired";
  }

  /** Tiles have left the board, by anyone's move. A pending pair that held one is released. */
  confirm(...gone: number[]): void {
    this.#pending = this.#pending.filter(({ a, b }) => !gone.includes(a) && !gone.includes(b));
    if (this.#selected && gone.includes(this.#selected.id)) this.#selected = undefined;
  }

  /**
   * A pair was refused: its second tile becomes the selection, unless another has been picked
   * since, or it has a side, where the next pick would then be a guess. Returns the pair, if it was still pending.
   */
  restore(ref: number): Pair | undefined {
    const pair = this.#pending.find((pending) => pending.ref === ref);
    if (!pair) return undefined;
    this.#pending = this.#pending.filter((pending) => pending !== pair);
    if (ref === this.#picks && !pair.side) this.#selected = { id: pair.b, face: pair.face };
    return pair;
  }

  /** Forgets everything, for when the board is replaced. */
  reset(): void {
    this.#selected = undefined;
    this.#pending = [];
  }
}
