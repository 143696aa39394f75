import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { icon } from "../../ui/icons.ts";
import { emptyState } from "../../ui/states.ts";
import { openRoom } from "../open-room.ts";

/** The page in place of another's daily game, live or replayed, until the player has had their try. */
export function closedDaily(): HTMLElement {
  const onclick = () => openRoom({ mode: "daily" });
  const action = h(
    "button",
    { class: "button primary", onclick },
    icon("calendar"),
    t("daily-play"),
  );
  return emptyState({
    title: t("daily-closed"),
    detail: t("daily-closed-detail"),
    action,
    level: "h1",
  });
}
