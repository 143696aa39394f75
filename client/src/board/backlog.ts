/** Drawing a whole large board in one frame would stall a slow phone. */
const PER_FRAME = 6;

/** Things still to be drawn, a few in each frame. Its element is `aria-busy` until all are. */
export class Backlog<T> {
  readonly #waiting = new Set<T>();
  readonly #element: HTMLElement;
  readonly #draw: (item: T) => void;

  constructor(element: HTMLElement, draw: (item: T) => void) {
    this.#element = element;
    this.#draw = draw;
  }

  add(item: T): void {
    this.#waiting.add(item);
    if (this.#element.ariaBusy) return;
    this.#element.ariaBusy = "true";
    // The coming frame has the rest of the change to draw.
    requestAnimationFrame(() => requestAnimationFrame(() => this.#work()));
  }

  delete(item: T): void {
    this.#waiting.delete(item);
  }

  clear(): void {
    this.#waiting.clear();
  }

  #work(): void {
    for (const item of [...this.#waiting].slice(0, PER_FRAME)) {
      this.#waiting.delete(item);
      this.#draw(item);
    }
    if (this.#waiting.size > 0) requestAnimationFrame(() => this.#work());
    else this.#element.ariaBusy = null;
  }
}
