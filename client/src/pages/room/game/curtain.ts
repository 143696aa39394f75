/** What stands in the board's place while its faces are hidden: the countdown, a pause, or an outage. */

import type { Phase, Settings, Snapshot } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render } from "../../../base/render.ts";
import { isHomework } from "../../../parts/contests.ts";
import { goalOf, hasGhost, hasWords } from "../../../parts/modes.ts";
import { ruleBadges } from "../../../parts/settings/summary.ts";
import { whyUncounted } from "../../../parts/stakes.ts";
import { teamBadge } from "../../../parts/teams.ts";
import { announce } from "../../../ui/announce.ts";
import { button } from "../../../ui/buttons.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import { loadingState } from "../../../ui/states.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";

export function curtain(session: Session, title: string): RoomView {
  const element = h("div", { class: "curtain" });
  const count = h("div", { class: "curtain-count", "aria-hidden": true });
  const resume = button(
    "play",
    t("curtain-resume"),
    () => session.send({ type: "resume" }),
    "button primary large",
  );
  const cards: Partial<Record<Phase | "halted", () => Child[]>> = {
    countdown: () =>
      isHomework(session.room.settings) ? [loadingState()] : [count, ...briefing(session, title)],
    paused: () => [...pauseNotice(session.room), session.me && resume],
    halted: () => [
      h("h2", {}, t("curtain-halted")),
      h("p", {}, t("curtain-our-fault")),
      h("p", {}, t("curtain-if-too-long")),
    ],
  };
  let last = { phase: "", second: 0 };

  return {
    element,
    hear: (message) => message.type === "started" && announce(t("curtain-go")),
    draw() {
      const { halted, countdown_ms } = session.room;
      const phase = halted ? "halted" : session.room.phase;
      const second =
        phase === "countdown" && !isHomework(session.room.settings)
          ? Math.max(1, Math.ceil((countdown_ms - session.now) / 1000))
          : 0;
      const card = cards[phase];
      render(element, [phase, session.room.stakes], () => [
        card && h("div", { class: "card" }, ...card()),
      ]);
      render(count, second, () => [h("b", {}, second)]);
      if (phase === "paused" && last.phase !== phase) {
        announce(t("curtain-paused"));
        resume.focus();
      }
      if (halted && last.phase !== phase) announce(t("curtain-our-fault"));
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
  const goal = goalBeforeStart(settings);
  // The goals of these modes speak of a rank, which this game would not get.
  const promisesRank = why !== undefined && traits.leaderboard && !hasGhost(settings);
  const sideGoal = traits.own_boards ? t("curtain-for-all") : t("curtain-together");
  const itemTip = t(seats.length > 2 ? "curtain-items-and-aim" : "curtain-items");
  const wordTip = t(traits.clock ? "curtain-words" : "curtain-words-at-ease");
  const plainTip = hasWords(settings) ? wordTip : traits.marks_equals && t("curtain-equals");
  const tip = settings.items ? itemTip : plainTip;
  return [
    h("h2", {}, title),
    me?.team !== undefined && teamBadge(me.team),
    !promisesRank && h("p", {}, settings.teams ? sideGoal : goal),
    tip && h("p", {}, tip),
    settings.teams && settings.items && h("p", {}, t("curtain-help")),
    why && h("p", { class: "curtain-stakes" }, why),
    ruleBadges(settings),
  ];
}

function goalBeforeStart(settings: Settings): string {
  if (settings.run) return t("classic-rule");
  if (settings.level) return t(settings.relaxed ? "levels-relaxed-detail" : "curtain-level-goal");
  return hasGhost(settings) ? t("curtain-ghost-goal") : goalOf(settings);
}

function pauseNotice({ stakes: { reason }, run }: Snapshot): Child[] {
  return [
    h("h2", {}, t("curtain-paused")),
    h("p", {}, t("curtain-waits")),
    run && h("p", {}, t("classic-pause-rule")),
    reason === "paused" && h("p", {}, t("curtain-unranked")),
  ];
}
