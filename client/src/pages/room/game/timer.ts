import { h } from "../../../base/dom.ts";
import { formatClock } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { write } from "../../../base/render.ts";
import { announce } from "../../../ui/announce.ts";
import { animate } from "../../../ui/motion.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";

const LOW_SECONDS = 10;
const ANNOUNCED_SECONDS = [60, 30, LOW_SECONDS];
const TICKING_SECONDS = 5;

/** The time left, as digits and a bar, with the penalties so far. Hidden without a time limit. */
export function timer(session: Session): RoomView {
  const limit = session.room.settings.time_limit_ms;
  if (limit === null) return { element: h("div", { hidden: true }) };
  const digits = h("span", {
    class: "number",
    role: "timer",
    translate: "no",
    "aria-label": t("timer-time-left"),
  });
  const level = h("span");
  const penalty = h("span", { class: "timer-penalty number", title: t("timer-penalty") });
  const track = h("span", { class: "timer-track" }, level);
  const element = h("div", { class: "timer" }, digits, track, penalty);
  const total = (field: "bonus_ms" | "penalty_ms" | "lost_ms") =>
    session.room.seats.reduce((sum, seat) => sum + (seat[field] ?? 0), 0);
  let lastSecond = Infinity;

  return {
    element,
    draw() {
      const used = session.room.phase === "countdown" ? 0 : session.now;
      const left = Math.max(0, limit + total("bonus_ms") - total("lost_ms") - used);
      const second = Math.ceil(left / 1000);
      write(digits, formatClock(left));
      write(
        penalty,
        total("penalty_ms") ? t("penalty-seconds", { seconds: total("penalty_ms") / 1000 }) : "",
      );
      level.style.transform = `translateX(${(Math.min(left / limit, 1) - 1) * 100}%)`;
      element.classList.toggle("low", second <= LOW_SECONDS);
      if (second === lastSecond - 1 && ANNOUNCED_SECONDS.includes(second))
        announce(t("timer-low", { seconds: second }));
      if (second === lastSecond - 1 && second <= TICKING_SECONDS) playEffect("tick");
      lastSecond = second;
    },
    hear(message) {
      const bump = (node: Element) =>
        animate(node, [{ transform: "scale(1.35)" }, {}], { duration: 350 });
      if (message.type === "removed" && message.bonus_ms) bump(digits);
      if ("penalty_ms" in message && message.penalty_ms) bump(penalty);
    },
  };
}
