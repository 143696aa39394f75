/** Draws the page that the address names, and follows links without reloading. */

import { explain } from "./api/http.ts";
import { h } from "./dom.ts";
import { language } from "./preferences.ts";
import { errorState, notFoundState } from "./ui/states.ts";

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

/** Pages by path, such as `/r/:code`. */
export type Routes = Record<string, Page>;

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

export function startRouter(outlet: HTMLElement, routes: Routes): void {
  let visit = new AbortController();
  onDraw(async () => {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const root = h("div", { class: "page" });
    outlet.replaceChildren(root);
    setTitle();
    try {
      await open(routes, root, signal);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      root.replaceChildren(errorState({ detail: explain(error), retry: redraw, level: "h1" }));
      addEventListener("online", redraw, { signal });
    }
  });
  addEventListener("click", followLink);
  addEventListener("popstate", redraw);
  language.watch(redraw);
  redraw();
}

function open(routes: Routes, root: HTMLElement, signal: AbortSignal): void | Promise<void> {
  for (const [path, page] of Object.entries(routes)) {
    const pattern = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    const match = pattern.exec(location.pathname);
    if (match) return page({ root, params: match.groups ?? {}, signal });
  }
  root.append(notFoundState());
}

/** Links with a `target` or `download`, and clicks that ask for a new tab, are the browser's. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.target || link.download) return;
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
    return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
