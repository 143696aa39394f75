/** The daily board's card, and today's result once there is one. */

import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import type { DailyStatus, PlayedGame } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { locale, t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { nextTurn } from "../../base/site-day.ts";
import { dailyResult, dailyShare, streakBadge } from "../../parts/daily/share.ts";
import { openRoom } from "../../parts/open-room.ts";
import { reviewLink } from "../../parts/review-link.ts";
import { whyUnranked } from "../../parts/stakes.ts";
import { openDialog } from "../../ui/dialog.ts";
import { modeCard } from "./card.ts";

export function dailyCard(signal: AbortSignal): { element: HTMLElement; refresh(): void } {
  let status: DailyStatus | undefined;
  let dialog: HTMLDialogElement | undefined;
  // The usual words keep the card's size, so that whatever is laid over them moves nothing.
  const goal = h("span", {}, t("mode-goal-daily"));
  const news = h("span", { class: "daily-news" });
  const element = modeCard(2, "calendar", t("mode-name-daily"), [goal, news], () => {
    if (status?.game) dialog = resultDialog(status, status.game, signal);
    else openRoom({ mode: "daily", date: status?.date });
  });

  async function refresh(): Promise<void> {
    if (!knownIdentity()) return;
    // The list of public rooms already reports a server that is out of reach.
    const next = await callAsVisitor<DailyStatus>(apiAt.myDaily, { signal }).catch(() => status);
    if (next?.date !== status?.date) dialog?.close();
    status = next;
    render(news, status, newsOf);
    goal.classList.toggle("covered", news.hasChildNodes());
  }

  return { element, refresh };
}

function newsOf(status: DailyStatus | undefined): Child[] {
  if (!status?.attempted && !status?.streak) return [];
  const { game, attempted, streak } = status;
  return [
    h(
      "span",
      {},
      game ? dailyResult(game) : attempted ? t("home-daily-begun") : t("home-daily-open"),
    ),
    streak > 0 && streakBadge(streak),
  ];
}

function resultDialog(
  status: DailyStatus,
  game: PlayedGame,
  signal: AbortSignal,
): HTMLDialogElement {
  const turnover = nextTurn().toLocaleTimeString(locale(), { timeStyle: "short" });
  const practise = () => openRoom({ mode: "daily", date: status.date });
  const content = [
    h("p", { class: "number daily-result" }, dailyResult(game)),
    whyUnranked(game) && h("p", { class: "row center muted" }, whyUnranked(game)),
    dailyShare(status),
    h(
      "a",
      { class: "button primary", href: pageAt.leaderboard({ board: "daily" }) },
      t("home-ranking"),
    ),
    reviewLink(game.game_id, "button"),
    h("a", { class: "button", href: pageAt.replay(game.game_id) }, t("home-replay")),
    h("button", { class: "button", onclick: practise }, t("home-practise")),
    h("p", { class: "row center muted" }, t("home-tomorrow", { time: turnover })),
  ];
  return openDialog(t("mode-name-daily"), content, signal);
}
