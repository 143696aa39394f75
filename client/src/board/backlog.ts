/** Once a frame is this old, it takes no more jobs: the browser has yet to style and paint them. */
const BUDGET_MS = 4;
/** Enough to keep up with a fast player on a slow phone. */
const FEWEST_PER_FRAME = 3;
/** Few enough that a deal or a shuffle is seen as a wave. */
const MOST_PER_FRAME = 12;

/**
 * Drawing that is spread over frames, since a whole large board in one would stall a slow phone.
 * Its element is `aria-busy` until all is drawn.
 */
export class Backlog {
  readonly #jobs = new Map<object, () => void>();
  readonly #element: HTMLElement;
  #isScheduled = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** A job takes the place of one that still waits for the same `subject`. */
  add(job: () => void, subject: object = job): void {
    this.#jobs.set(subject, job);
    if (this.#isScheduled) return;
    this.#setScheduled(true);
    // The coming frame has the rest of the change to draw.
    requestAnimationFrame(() => this.#workNextFrame());
  }

  delete(subject: object): void {
    this.#jobs.delete(subject);
  }

  clear(): void {
    this.#jobs.clear();
  }

  #workNextFrame(): void {
    requestAnimationFrame((frameStart) => this.#work(frameStart));
  }

  #work(frameStart: number): void {
    let done = 0;
    for (const [subject, job] of this.#jobs) {
      const isLate = performance.now() - frameStart > BUDGET_MS;
      if (done++ >= (isLate ? FEWEST_PER_FRAME : MOST_PER_FRAME)) break;
      this.#jobs.delete(subject);
      job();
    }
    if (this.#jobs.size > 0) this.#workNextFrame();
    else this.#setScheduled(false);
  }

  #setScheduled(isScheduled: boolean): void {
    this.#isScheduled = isScheduled;
    if (isScheduled) this.#element.setAttribute("aria-busy", "true");
    else this.#element.removeAttribute("aria-busy");
  }
}
