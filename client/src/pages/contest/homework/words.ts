/** The homework's words: those that come back, and the whole list to look at. */

import { callAsVisitor } from "../../../api/identity.ts";
import type { ContestWords, SetPair } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, type View } from "../../../base/render.ts";
import { pairList } from "../../../parts/sets/pair-list.ts";
import type { LiveContest } from "../live.ts";
import { reloader } from "../reloader.ts";

export function wordsCard(live: LiveContest, signal: AbortSignal): View {
  const [again, all] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const list = h("details", {}, h("summary", {}, t("homework-all-words")), all);
  let words: ContestWords | undefined;
  const { fault, keepCurrent } = reloader(async () => {
    words = await callAsVisitor<ContestWords>(apiAt.contestWords(live.code), { signal });
  });

  function part(title: string, pairs: SetPair[], note?: string): Child[] {
    return pairs.length > 0
      ? [h("h2", {}, title), note && h("p", { class: "muted" }, note), pairList(pairs, signal)]
      : [];
  }

  return {
    element: h("section", { class: "card stack homework-words" }, again, list, fault),
    draw() {
      keepCurrent(live.you?.study?.boards);
      if (!words) return;
      const { pairs, learnt, coming_back } = words;
      const pick = (indexes: number[]) => indexes.flatMap((index) => pairs[index] ?? []);
      render(again, coming_back, () =>
        part(t("homework-coming-back"), pick(coming_back), t("homework-coming-back-detail")),
      );
      show(again, coming_back.length > 0);
      if (list.open)
        render(all, learnt, () => {
          const known = new Set(learnt);
          return [
            ...part(
              t("homework-to-learn"),
              pairs.filter((_, index) => !known.has(index)),
            ),
            ...part(t("homework-learnt"), pick(learnt)),
          ];
        });
    },
  };
}
