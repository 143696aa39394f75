/** Fetching data that is too large for a contest's socket. The socket only says when it has changed. */

import { explain, failedWith } from "../../api/http.ts";
import { h } from "../../base/dom.ts";
import { show, write } from "../../base/render.ts";

const RETRY_MS = 3000;

interface Reloader {
  /** Says why the last load failed. It is hidden otherwise. */
  fault: HTMLElement;
  /** Loads at once. It never rejects. */
  reload(): Promise<void>;
  /** Loads if `news` has changed, or if the last load failed. Call it on every draw. */
  keepCurrent(news: unknown): void;
}

/** After each `load`, `keepCurrent` starts no other for `pauseMs`. */
export function reloader(load: () => Promise<void>, pauseMs = 0): Reloader {
  const fault = h("p", { class: "error", role: "alert", hidden: true });
  let loadedNews: string | undefined;
  let notBefore = 0;

  async function reload(): Promise<void> {
    notBefore = Number.POSITIVE_INFINITY;
    try {
      await load();
      notBefore = performance.now() + pauseMs;
      show(fault, false);
    } catch (error) {
      // The server would refuse again, until there is news.
      if (!failedWith(error, "conflict")) loadedNews = undefined;
      notBefore = performance.now() + RETRY_MS;
      write(fault, explain(error));
      show(fault, true);
    }
  }

  function keepCurrent(latest: unknown): void {
    const news = JSON.stringify([latest]);
    if (news === loadedNews || performance.now() < notBefore) return;
    loadedNews = news;
    reload();
  }

  return { fault, reload, keepCurrent };
}
