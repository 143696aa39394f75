/** What a page is, and how it leads to another. `app/router.ts` does the drawing. */

import { changes } from "./changes.ts";
import { hasEarlierPage, setAddress } from "./history.ts";
import { t } from "./i18n.ts";
import { site } from "./site.ts";

export interface PageContext {
  /** Empty, and this visit's own: a late write to it cannot spoil the next page. */
  root: HTMLElement;
  /** The `:name` parts of the route, as they stand in the address. */
  params: Record<string, string | undefined>;
  /** Aborts when the page is left or drawn again. */
  signal: AbortSignal;
  /**
   * Says how to bring the page up to date when its tab wakes, the network returns or the day turns.
   * A page that does not say is drawn again.
   */
  onStale(refresh: () => void): void;
}

/** A page that throws or rejects is replaced by the reason, until it is tried again. */
export type Page = (context: PageContext) => void | Promise<void>;

const draws = changes();
const staleness = changes();

export function navigate(url: string, { replace = false } = {}): void {
  setAddress(url, { replace });
  redraw();
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Closes a page as Back does. Someone who came straight to it goes to `parent` instead. */
export function goBack(parent: string): void {
  if (hasEarlierPage()) history.back();
  else navigate(parent, { replace: true });
}

/** Runs the current page afresh. */
export function redraw(): void {
  draws.tell();
}

export function onDraw(listener: () => void, signal?: AbortSignal): void {
  draws.watch(listener, signal);
}

/** What is on screen may no longer be so. */
export function markStale(): void {
  staleness.tell();
}

export function watchStale(listener: () => void): void {
  staleness.watch(listener);
}

/** For `onStale`, on a page that follows the server by itself or shows nothing of it. */
export function staysCurrent(): void {}

/** Names the page in the tab and the history. */
export function setTitle(title?: string): void {
  document.title = [title, site.name ?? t("app-title")].filter(Boolean).join(" · ");
}
