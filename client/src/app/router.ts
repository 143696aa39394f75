/** Draws the page that the address names, and follows links without reloading. */

import { explain } from "../api/http.ts";
import { acceptIdentity, isOtherPlayer, watchIdentity } from "../api/identity.ts";
import { watchSuspension } from "../api/suspension.ts";
import { fill, h, topLayer } from "../base/dom.ts";
import { followHistory, isGuarded, lastScroll } from "../base/history.ts";
import {
  navigate,
  onDraw,
  type Page,
  type PageContext,
  redraw,
  setTitle,
  watchStale,
} from "../base/navigation.ts";
import { language } from "../base/preferences.ts";
import { errorState, notFoundState } from "../ui/states.ts";

/** Pages by path, such as `/r/:code`. */
export type Routes = Record<string, Page>;

/** `instead` gives a page to show at any address, for as long as the site is closed to the visitor. */
export function startRouter(
  outlet: HTMLElement,
  routes: Routes,
  instead: () => Page | undefined,
): void {
  let visit = { life: new AbortController(), refresh: redrawUnlessBusy };
  let shutOut: Page | undefined;
  onDraw(async () => {
    shutOut = instead();
    visit.life.abort();
    const own = { life: new AbortController(), refresh: redrawUnlessBusy };
    visit = own;
    const { signal } = own.life;
    const [root, scroll] = [h("div", { class: "page" }), lastScroll()];
    fill(outlet, root);
    setTitle();
    acceptIdentity();
    try {
      const onStale = (refresh: () => void) => Object.assign(own, { refresh });
      await (shutOut
        ? shutOut({ root, signal, onStale, params: {} })
        : open(routes, { root, signal, onStale }));
      if (scroll && !signal.aborted) scrollTo(0, scroll);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      fill(root, errorState({ detail: explain(error), retry: redraw, level: "h1" }));
      own.refresh = redraw;
    }
  });
  watchStale(() => {
    // A game is played out as whoever began it.
    if (isOtherPlayer() && !isGuarded()) redraw();
    else visit.refresh();
  });
  // Later, so that whatever let the visitor in can end first, and lead where it likes.
  const lookAtTheDoor = () => setTimeout(() => instead() !== shutOut && redraw());
  watchIdentity(lookAtTheDoor);
  watchSuspension(lookAtTheDoor);
  addEventListener("click", followLink);
  followHistory(() => {
    scrollTo(0, 0);
    redraw();
  });
  language.watch(redraw);
  redraw();
}

/** Someone who has a dialog open may have gone to another app to fetch something for it. */
function redrawUnlessBusy(): void {
  if (topLayer() === document.body) redraw();
}

function open(routes: Routes, context: Omit<PageContext, "params">): void | Promise<void> {
  for (const [path, page] of Object.entries(routes)) {
    const pattern = new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    const match = pattern.exec(location.pathname);
    if (match) return page({ ...context, params: match.groups ?? {} });
  }
  context.root.append(notFoundState());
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
