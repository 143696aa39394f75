/** The pace goes by the clock, so that slow frames never leave a board half drawn while its time runs. */
const JOBS_PER_MS = 0.6;

/**
 * Drawing that is spread over frames, so that a deal or a shuffle is seen as a wave.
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
    this.#workNextFrame();
  }

  delete(subject: object): void {
    this.#jobs.delete(subject);
  }

  clear(): void {
    this.#jobs.clear();
  }

  #workNextFrame(): void {
    const since = performance.now();
    requestAnimationFrame(() =>
      this.#work(Math.ceil((performance.now() - since + 1) * JOBS_PER_MS)),
    );
  }

  #work(most: number): void {
    for (const [subject, job] of [...this.#jobs].slice(0, most)) {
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
