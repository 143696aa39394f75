/** What a player is waiting for, and their ways to pause, come back and leave. */

import type { ContestInfo, ContestYou } from "../../../api/types.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { longClock } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { setAttribute, show, type View, write } from "../../../base/render.ts";
import { reviewLink } from "../../../parts/review-link.ts";
import { button, link } from "../../../ui/buttons.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { ask, type LiveContest } from "../live.ts";
import { chooseBreak } from "./resting.ts";

export function nextStep(live: LiveContest, signal: AbortSignal): View {
  const countdown = h("p", { class: "contest-total number", role: "timer" });
  const news = h("p", { class: "contest-news", role: "status" });
  const comeBack = button(
    "play",
    t("contestant-come-back"),
    () => chooseBreak(live, false),
    "button primary large",
  );
  const rest = button("cup", t("contestant-take-break"), () => chooseBreak(live, true));
  const leave = button("exit", t("contestant-leave"), confirmLeaving, "button quiet small");
  const replay = link("eye", t("contestant-replay"), pageAt.home);
  const review = reviewLink("");
  const home = link("home", t("contestant-home"), pageAt.home);
  const ways = h("div", { class: "row wrap center" }, review, replay, home);

  async function confirmLeaving(): Promise<void> {
    if (
      await confirmAction(
        {
          title: t("contestant-leave"),
          detail: t("contestant-leave-detail"),
          action: t("contestant-leave"),
        },
        signal,
      )
    )
      ask(apiAt.contestant(live.code, "me"), { method: "DELETE" });
  }

  return {
    element: h(
      "div",
      { class: "stack contest-next" },
      countdown,
      news,
      comeBack,
      rest,
      leave,
      ways,
    ),
    draw() {
      const { you, contest } = live;
      if (!you) return;
      const [isOver, isIn] = [contest.phase === "finished", you.attendance === "in"];
      const last = you.standing?.last;
      write(
        countdown,
        t("contest-starts-in", { time: longClock(live.msUntil(contest.starts_at)) }),
      );
      show(countdown, contest.phase === "lobby" && contest.starts_at !== null);
      write(news, awaited(contest, you));
      news.classList.toggle("waiting", isIn);
      for (const part of [news, leave]) show(part, !isOver);
      show(comeBack, !isOver && !isIn);
      show(rest, live.isArena && contest.phase === "playing" && isIn);
      show(ways, isOver);
      for (const way of [review, replay]) show(way, Boolean(last));
      if (!last) return;
      setAttribute(review, "href", pageAt.review(last.game_id));
      setAttribute(replay, "href", pageAt.replay(last.game_id));
    },
  };
}

function awaited(
  contest: ContestInfo,
  { attendance, attempt, room, waiting_for }: ContestYou,
): string {
  if (attendance === "missed_duel") return t("contestant-missed-duel");
  if (attendance === "on_break") return t("contestant-on-break");
  if (contest.phase === "lobby") return t("contestant-stay");
  if (contest.phase === "between_rounds") return t("contestant-next-round");
  if (contest.ending) return t("contest-counting");
  if (contest.format === "arena")
    return t(waiting_for ? `contestant-waiting-for-${waiting_for}` : "contestant-pairing");
  return attempt || room ? t("contestant-others-play") : lateText(contest);
}

/** For someone who has no room in the running round. */
export function lateText({ round, rounds }: ContestInfo): string {
  return round === rounds
    ? t("contestant-last-round-is-on")
    : t("contestant-round-is-on", { round });
}
