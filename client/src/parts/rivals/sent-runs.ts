/** The runs and links that the player has sent, and what became of each. */

import { challenges, isMine } from "../../api/challenges.ts";
import type { Challenge } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { formatMoment, formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { renderList, type View } from "../../base/render.ts";
import { link } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";
import { rivalRow } from "./record.ts";

/** Newest first. With `wanted`, only some of them. */
export function sentRunList(wanted: (sent: Challenge) => boolean = () => true): View {
  const element = h("ul", { class: "row-list" });
  return {
    element,
    draw() {
      const sent = challenges().filter((one) => isMine(one) && one.run && wanted(one));
      const rows = sent.map((one) => ({ ...one, expires_in_ms: 0 }));
      renderList(element, rows, ({ id }) => id, row);
    },
  };
}

function row(sent: Challenge): HTMLElement {
  const { rival, run, url, created_at } = sent;
  const detail = [formatTime(run?.time_ms ?? 0), stateOf(sent) || formatMoment(created_at)];
  const see = link("forward", t("rivals-see"), url, "button small");
  if (rival) return rivalRow(rival, [detail.join(" · ")], see);
  const words = h(
    "div",
    {},
    h("strong", {}, t("rivals-as-link")),
    h("small", { class: "row muted" }, detail.join(" · ")),
  );
  return h("li", { class: "row" }, icon("link"), words, see);
}

function stateOf({ result, state, rival }: Challenge): string {
  if (result) return t(`rivals-result-${result}`);
  if (state === "declined" || state === "withdrawn" || state === "expired")
    return t(`rivals-state-${state}`);
  return rival ? t("rivals-waiting-for-answer") : "";
}
