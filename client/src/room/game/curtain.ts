/** What stands in the board's place while its faces are hidden: the countdown, or a pause. */

import { fill, h } from "../../dom.ts";
import { defineText } from "../../i18n.ts";
import { modeGoal } from "../../settings/names.ts";
import { ruleBadges } from "../../settings/summary.ts";
import { playEffect } from "../../sound/effects.ts";
import { announce } from "../../ui/announce.ts";
import { button } from "../buttons.ts";
import { canBeRanked, hasGhost } from "../modes.ts";
import type { Part } from "../part.ts";
import type { Session } from "../session.ts";

const t = defineText({
  go: { en: "Go!", zh: "开始！" },
  paused: { en: "Paused", zh: "已暂停" },
  waits: { en: "The board is hidden until play goes on.", zh: "继续之前，棋盘会先藏起来。" },
  unranked: { en: "A paused run isn’t ranked.", zh: "暂停过的成绩不计入排行榜。" },
  resume: { en: "Resume", zh: "继续" },
  levelGoal: { en: "Every link adds time to the clock.", zh: "每消一对都会加时。" },
  ghostGoal: { en: "The same deal. Can you clear it first?", zh: "同样的牌面，看谁先消完。" },
  items: { en: "Combos earn items.", zh: "连击可以获得道具。" },
  aim: { en: "Pick a rival’s card to aim them.", zh: "点一下对手即可瞄准。" },
  equals: { en: "Hold a tile to see its equals.", zh: "长按一张牌，可以标出相同的牌。" },
});

export function curtain(session: Session, title: string): Part {
  const { settings, countdown_ms } = session.room;
  const element = h("div", { class: "curtain" });
  const count = h("div", { class: "curtain-count", "aria-hidden": true });
  let phase = "";
  let second = 0;

  function drawCountdown(): void {
    const { mode, level, items } = settings;
    const goal = level ? t.levelGoal : hasGhost(settings) ? t.ghostGoal : modeGoal[mode];
    const itemTip = session.room.seats.length > 2 ? `${t.items} ${t.aim}` : t.items;
    const tip = items ? itemTip : mode === "casual" && t.equals;
    const words = [h("h2", {}, title), h("p", {}, goal), tip && h("p", {}, tip)];
    fill(element, h("div", { class: "card" }, count, ...words, ruleBadges(settings)));
  }

  function drawPause(): void {
    const onclick = () => session.send({ type: "resume" });
    const resume = button("play", t.resume, onclick, "button primary large");
    fill(
      element,
      h(
        "div",
        { class: "card" },
        h("h2", {}, t.paused),
        h("p", {}, t.waits),
        canBeRanked(settings) && h("p", {}, t.unranked),
        session.me && resume,
      ),
    );
    announce(t.paused);
    resume.focus();
  }

  return {
    element,
    hear: (message) => message.type === "started" && announce(t.go),
    draw() {
      if (phase !== session.room.phase) {
        phase = session.room.phase;
        fill(element);
        if (phase === "countdown") drawCountdown();
        if (phase === "paused") drawPause();
      }
      const left = Math.max(1, Math.ceil((countdown_ms - session.now) / 1000));
      if (phase !== "countdown" || left === second) return;
      second = left;
      fill(count, h("b", {}, second));
      playEffect("tick");
      announce(String(second));
    },
  };
}
