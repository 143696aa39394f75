/** Draws the page that the address names, and follows links without reloading. */

import { explain } from "../api/http.ts";
import { h } from "../base/dom.ts";
import { navigate, onDraw, type Page, redraw, setTitle } from "../base/navigation.ts";
import { language } from "../base/preferences.ts";
import { errorState, notFoundState } from "../ui/states.ts";

/** Pages by path, such as `/r/:code`. */
export type Routes = Record<string, Page>;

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
