/** Saving all of one's games as a file, with a game on each line. */

import { explain, failedWith } from "../../api/http.ts";
import { callAsPlayer } from "../../api/identity.ts";
import type { ReplayPage } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { openDialog } from "../../ui/dialog.ts";
import { errorState, loadingState } from "../../ui/states.ts";
import { toast } from "../../ui/toast.ts";
import { saveFile } from "../save-file.ts";

const FILE_NAME = "lianliankan-games.jsonl";
const WAIT_WHEN_LIMITED_MS = 2000;

/** In a dialog, so that it outlasts a look at another app, and closing that calls it off. */
export function downloadGames(page: AbortSignal): void {
  const status = h("div");
  const dialog = openDialog(
    t("own-data-download-title"),
    [h("p", {}, t("own-data-download-detail")), status],
    page,
  );
  const life = new AbortController();
  dialog.addEventListener("close", () => life.abort());
  // A blob for each page, which the browser can keep on disk.
  const parts: Blob[] = [];
  let [count, cursor] = [0, null as string | null];

  /** After a failure it goes on from where it was. */
  async function fetchNext(): Promise<void> {
    render(status, count, () => [loadingState(t("own-data-fetched", { count }))]);
    try {
      const path = apiAt.myReplays({ limit: "100", cursor });
      const { games, next_cursor } = await callAsPlayer<ReplayPage>(path, { signal: life.signal });
      parts.push(new Blob(games.map((game) => `${JSON.stringify(game)}\n`)));
      [count, cursor] = [count + games.length, next_cursor];
      if (cursor) fetchNext();
      else save();
    } catch (error) {
      if (life.signal.aborted) return;
      if (failedWith(error, "rate_limited")) setTimeout(fetchNext, WAIT_WHEN_LIMITED_MS);
      else render(status, explain(error), (detail) => [errorState({ detail, retry: fetchNext })]);
    }
  }

  function save(): void {
    saveFile(FILE_NAME, "application/jsonl", parts);
    dialog.close();
    toast(t("own-data-saved", { count }), "check");
  }

  fetchNext();
}
