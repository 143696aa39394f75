/** What stands in the board's place while its faces are hidden: the countdown, a pause, or an outage. */

import type { Phase, Stakes } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { defineText } from "../../../base/i18n.ts";
import { render } from "../../../base/render.ts";
import { goalOf, hasGhost } from "../../../parts/modes.ts";
import { ruleBadges } from "../../../parts/settings/summary.ts";
import { teamBadge } from "../../../parts/teams.ts";
import { announce } from "../../../ui/announce.ts";
import { button } from "../../../ui/buttons.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import { whyUncounted } from "../stakes.ts";
import type { RoomView } from "../view.ts";

const t = defineText({
  go: { en: "Go!", zh: "开始！" },
  paused: { en: "Paused", zh: "已暂停" },
  waits: { en: "The board is hidden until play goes on.", zh: "继续之前，棋盘会先藏起来。" },
  unranked: { en: "A paused run isn’t ranked.", zh: "暂停过的成绩不计排名。" },
  halted: { en: "Waiting for a player", zh: "正在等一位玩家" },
  ourFault: {
    en: "The server is having trouble, and someone can’t get through. The clock has stopped.",
    zh: "服务器出了故障，有玩家连不上。计时已暂停。",
  },
  ifTooLong: {
    en: "If it lasts too long, the game ends and nobody’s rating changes.",
    zh: "如果等得太久，本局会结束，不计等级分。",
  },
  resume: { en: "Resume", zh: "继续" },
  levelGoal: { en: "Every link adds time to the clock.", zh: "每消一对都会加时。" },
  ghostGoal: { en: "The same deal. Can you clear it first?", zh: "同一副牌，看谁先消完。" },
  items: { en: "Combos earn items.", zh: "连击可以获得道具。" },
  aim: { en: "Pick an opponent’s card to aim them.", zh: "点一下对手即可瞄准。" },
  together: { en: "Your team’s points add up.", zh: "同队的得分加在一起。" },
  forAll: { en: "Whoever clears first wins for their team.", zh: "谁先消完，全队获胜。" },
  help: {
    en: "Aim one at a partner to clear them a pair.",
    zh: "对队友使用，可以帮他们消掉一对。",
  },
  equals: { en: "Hold a tile to see its equals.", zh: "长按一张牌，可以标出相同的牌。" },
});

export function curtain(session: Session, title: string): RoomView {
  const element = h("div", { class: "curtain" });
  const count = h("div", { class: "curtain-count", "aria-hidden": true });
  const resume = button(
    "play",
    t.resume,
    () => session.send({ type: "resume" }),
    "button primary large",
  );
  const cards: Partial<Record<Phase | "halted", () => Child[]>> = {
    countdown: () => [count, ...briefing(session, title)],
    paused: () => [...pauseNotice(session.room.stakes), session.me && resume],
    halted: () => [h("h2", {}, t.halted), h("p", {}, t.ourFault), h("p", {}, t.ifTooLong)],
  };
  let last = { phase: "", second: 0 };

  return {
    element,
    hear: (message) => message.type === "started" && announce(t.go),
    draw() {
      const { halted, countdown_ms } = session.room;
      const phase = halted ? "halted" : session.room.phase;
      const second =
        phase === "countdown" ? Math.max(1, Math.ceil((countdown_ms - session.now) / 1000)) : 0;
      const card = cards[phase];
      render(element, [phase, session.room.stakes], () => [
        card && h("div", { class: "card" }, ...card()),
      ]);
      render(count, second, () => [h("b", {}, second)]);
      if (phase === "paused" && last.phase !== phase) {
        announce(t.paused);
        resume.focus();
      }
      if (halted && last.phase !== phase) announce(t.ourFault);
      if (second && second !== last.second) {
        playEffect("tick");
        announce(String(second));
      }
      last = { phase, second };
    },
  };
}

function briefing({ room, traits, me }: Session, title: string): Child[] {
  const { settings, seats } = room;
  const why = whyUncounted(room.stakes.reason);
  const goal = traits.link_bonus
    ? t.levelGoal
    : hasGhost(settings)
      ? t.ghostGoal
      : goalOf(settings);
  // The goals of these modes speak of a rank, which this game would not get.
  const promisesRank = why !== undefined && traits.leaderboard && !hasGhost(settings);
  const sideGoal = traits.own_boards ? t.forAll : t.together;
  const itemTip = seats.length > 2 ? `${t.items} ${t.aim}` : t.items;
  const tip = settings.items ? itemTip : traits.marks_equals && t.equals;
  return [
    h("h2", {}, title),
    me?.team !== undefined && teamBadge(me.team),
    !promisesRank && h("p", {}, settings.teams ? sideGoal : goal),
    tip && h("p", {}, tip),
    settings.teams && settings.items && h("p", {}, t.help),
    why && h("p", { class: "curtain-stakes" }, why),
    ruleBadges(settings),
  ];
}

function pauseNotice({ reason }: Stakes): Child[] {
  return [
    h("h2", {}, t.paused),
    h("p", {}, t.waits),
    reason === "paused" && h("p", {}, t.unranked),
  ];
}
