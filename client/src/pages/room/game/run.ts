import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render } from "../../../base/render.ts";
import { animate } from "../../../ui/motion.ts";
import { livesBadge } from "../lives.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";

/** Which board of a classic run this is, and the lives that are left. */
export function runCard(session: Session): RoomView {
  const lives = h("span", { class: "level-pace" });
  const name = h(
    "span",
    { class: "seat-name truncate" },
    t("classic-board", { board: session.room.run?.board ?? 1 }),
  );
  const words = h("div", { class: "seat-words" }, h("span", { class: "seat-who" }, name), lives);
  return {
    element: h("li", { class: "seat level-card" }, words),
    draw: () => render(lives, session.room.run?.lives ?? 0, (count) => [livesBadge(count)]),
    hear(message) {
      if (message.type === "rearranged" && message.cause === "dead_board")
        animate(lives, [{ transform: "scale(1.5)", opacity: 0.2 }, { opacity: 1 }], {
          duration: 700,
        });
    },
  };
}
