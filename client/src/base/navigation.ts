/** What a page is, and how it leads to another. `app/router.ts` does the drawing. */

interface PageContext {
  /** Empty, and this visit's own: a late write to it cannot spoil the next page. */
  root: HTMLElement;
  /** The `:name` parts of the route, as they stand in the address. */
  params: Record<string, string | undefined>;
  /** Aborts when the page is left or drawn again. */
  signal: AbortSignal;
}

/** A page that throws or rejects is replaced by the reason, until it is tried again. */
export type Page = (context: PageContext) => void | Promise<void>;

const DRAW = "lianliankan:draw";

export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  redraw();
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Runs the current page afresh. */
export function redraw(): void {
  dispatchEvent(new Event(DRAW));
}

export function onDraw(listener: () => void): void {
  addEventListener(DRAW, listener);
}

/** Names the page in the tab and the history. */
export function setTitle(title?: string): void {
  document.title = [title, "Lianliankan 连连看"].filter(Boolean).join(" · ");
}
