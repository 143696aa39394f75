/** Pages whose script, stylesheet and wording are fetched when they are first opened. */

import { call } from "../api/http.ts";
import { apiAt, assetAt } from "../base/addresses.ts";
import { h } from "../base/dom.ts";
import { loadPageWording } from "../base/i18n.ts";
import { onDraw, type Page } from "../base/navigation.ts";
import { loadingState } from "../ui/states.ts";

/** How many pages this document has shown. */
let visits = 0;
onDraw(() => visits++);

/** `folder` is the page's, under `pages/`: the build names its stylesheet after that. */
export function onDemand(folder: string, script: () => Promise<{ page: Page }>): Page {
  let loaded: Page | undefined;
  return async (context) => {
    if (!loaded) {
      context.root.append(loadingState());
      const files = Promise.all([
        script(),
        loadStylesheet(assetAt(`${folder}.css`)),
        loadPageWording(),
      ]);
      loaded = await files.then(([{ page }]) => page, reloadOrFail);
      context.root.replaceChildren();
    }
    if (!context.signal.aborted) await loaded?.(context);
  };
}

function loadStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
  );
}

/**
 * If the server answers, it has been upgraded and no longer has this version's files, or the browser
 * is holding on to an earlier failure. A reload mends both, unless the document is fresh from one.
 */
async function reloadOrFail(failure: unknown): Promise<undefined> {
  const isFresh = visits === 1;
  await call(apiAt.restore, { method: "POST" });
  if (isFresh) throw failure;
  location.reload();
}
