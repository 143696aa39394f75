/** For what is too long to be pushed over a contest's socket, which only says that it has changed. */

import { explain } from "../../api/http.ts";
import { write } from "../../base/render.ts";

const RETRY_MS = 3000;

/** Returns a function to call on every draw. It runs `load` when `news` changes, or after a failure, with `pauseMs` between runs. */
export function reloader(
  load: () => Promise<void>,
  fault: HTMLElement,
  pauseMs: number,
): (news: unknown) => void {
  let [loaded, notBefore] = ["", 0];
  return async (latest) => {
    const news = JSON.stringify([latest]);
    if (news === loaded || performance.now() < notBefore) return;
    notBefore = Number.POSITIVE_INFINITY;
    try {
      await load();
      [loaded, notBefore] = [news, performance.now() + pauseMs];
      write(fault, "");
    } catch (error) {
      notBefore = performance.now() + RETRY_MS;
      write(fault, explain(error));
    }
  };
}
