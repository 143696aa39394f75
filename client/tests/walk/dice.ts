import { createHash } from "node:crypto";

/** The same seed gives the same throws. The deals are the server's own, so two walks can still part. */
export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** From 0, and under 1. */
  next(): number {
    return (
      createHash("sha256")
        .update(`${this.#seed} ${this.#throws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  oneOf<T>(options: readonly T[], weightOf: (option: T) => number = () => 1): T | undefined {
    let left = this.next() * options.reduce((sum, option) => sum + weightOf(option), 0);
    return options.find((option) => {
      left -= weightOf(option);
      return left < 0;
    });
  }
}
