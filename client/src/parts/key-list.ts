import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { NEXT_MATCH_KEY } from "../board/cursor.ts";

/** The keys of a game, and what each does. */
export function keyList(): HTMLElement {
  const keys = {
    "← ↑ ↓ →": t("guide-move"),
    Enter: t("guide-pick"),
    [NEXT_MATCH_KEY]: t("guide-next-match"),
    "Home End": t("guide-first-last"),
    H: t("aid-hint"),
    S: t("aid-shuffle"),
    U: t("aid-undo"),
    P: t("aid-pause"),
    "1 2 3": t("guide-items"),
  };
  const entry = ([name, action]: [string, string]) =>
    h("li", {}, h("kbd", { translate: "no" }, name), " ", action);
  return h(
    "ul",
    { class: "key-list", "aria-label": t("guide-keys") },
    ...Object.entries(keys).map(entry),
  );
}
