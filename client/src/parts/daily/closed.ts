import { h } from "../../base/dom.ts";
import { icon } from "../../ui/icons.ts";
import { emptyState } from "../../ui/states.ts";
import { openRoom } from "../open-room.ts";
import { t } from "./text.ts";

/** The page in place of another's daily game, live or replayed, until the player has had their try. */
export function closedDaily(): HTMLElement {
  const onclick = () => openRoom({ mode: "daily" });
  const action = h("button", { class: "button primary", onclick }, icon("calendar"), t.play);
  return emptyState({ title: t.closed, detail: t.closedDetail, action, level: "h1" });
}
