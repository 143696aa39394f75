/** The words that most players missed in the last round. */

import { callAsVisitor } from "../../../api/identity.ts";
import type { ContestWords, SetPair } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, show, type View } from "../../../base/render.ts";
import { contentArt } from "../../../board/faces.ts";
import { hasWords } from "../../../parts/modes.ts";
import type { LiveContest } from "../live.ts";
import { reloader } from "../reloader.ts";

export function missedCard(live: LiveContest, signal: AbortSignal): View {
  const list = h("ul", { class: "pair-list" });
  const element = h(
    "section",
    { class: "card hall-missed", hidden: true },
    h("h2", {}, t("big-screen-missed")),
    list,
  );
  let pairs: SetPair[] = [];
  // While the request fails, the card stays hidden.
  const words = reloader(async () => {
    ({ pairs } = await callAsVisitor<ContestWords>(apiAt.contestWords(live.code), { signal }));
  });
  return {
    element,
    draw() {
      if (hasWords(live.contest.settings)) words.keepCurrent(live.code);
      const missed = (live.screen?.missed ?? []).flatMap(({ index, players }) =>
        pairs[index] ? { ...pairs[index], index, players } : [],
      );
      renderList(
        list,
        missed,
        ({ index }) => index,
        ({ a, b, players }) =>
          h(
            "li",
            {},
            h("div", {}, contentArt(a)),
            b && h("div", {}, contentArt(b)),
            h("b", { class: "number" }, `× ${players}`),
          ),
      );
      show(element, missed.length > 0);
    },
  };
}
