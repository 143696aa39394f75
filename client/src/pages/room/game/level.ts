import type { LevelInfo } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { formatClock } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { write } from "../../../base/render.ts";
import { levelName } from "../../../parts/names.ts";
import { fetchLevels } from "../lookups.ts";
import type { Session } from "../session.ts";
import { starRow } from "../stars.ts";
import type { RoomView } from "../view.ts";

/** The level's name, and the stars that a win at this moment would earn. */
export function levelCard(session: Session, number: number, signal: AbortSignal): RoomView {
  const name = h("span", { class: "seat-name truncate" }, levelName(number));
  const stars = starRow();
  const time = h("small", { class: "number", title: t("game-level-taken") });
  const words = h(
    "div",
    { class: "seat-words" },
    h("span", { class: "seat-who" }, name),
    h("span", { class: "level-pace" }, stars.element, time),
  );
  const fuse = h("span", { class: "seat-fuse" });
  let level: LevelInfo | undefined;
  stars.light(3);
  fetchLevels(signal).then((levels) => {
    level = levels[number - 1];
    session.bestBeforeMs = level?.best_time_ms ?? null;
    if (level) write(name, `${number} · ${t(`level-name-${number}`)}`);
  });
  return {
    element: h("li", { class: "seat level-card" }, words, fuse),
    draw() {
      if (!level) return;
      const { phase, seats } = session.room;
      const taken = phase === "countdown" ? 0 : session.now + (seats[0]?.penalty_ms ?? 0);
      const goals = [level.three_stars_ms, level.two_stars_ms].filter((goal) => taken <= goal);
      stars.light(1 + goals.length);
      fuse.style.transform = `scaleX(${1 - taken / (goals[0] ?? taken)})`;
      write(time, [taken, ...goals.slice(0, 1)].map(formatClock).join(" / "));
    },
  };
}
