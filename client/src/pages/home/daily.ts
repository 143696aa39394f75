/** The daily board's card, and today's result once there is one. */

import type { DailyStatus, PlayedGame, RoomInfo } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { locale } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { dailyResult, dailyShare, streakBadge } from "../../parts/daily/share.ts";
import { modeGoal, modeName } from "../../parts/modes.ts";
import { openRoom } from "../../parts/open-room.ts";
import { openDialog } from "../../ui/dialog.ts";
import { modeCard } from "./card.ts";
import { t } from "./text.ts";

interface Daily {
  status?: DailyStatus;
  /** A daily game under way, to return to rather than start another. */
  unfinished?: RoomInfo;
}

export function dailyCard({ status, unfinished }: Daily, signal: AbortSignal): HTMLElement {
  const game = status?.game;
  const detail = [
    game ? dailyResult(game) : modeGoal.daily,
    status && status.streak > 0 && streakBadge(status.streak),
  ];
  return modeCard(2, game ? "check" : "calendar", modeName.daily, detail, () => {
    if (game) resultDialog(status, game, signal);
    else if (unfinished) navigate(unfinished.url);
    else openRoom({ mode: "daily" });
  });
}

function resultDialog(status: DailyStatus, game: PlayedGame, signal: AbortSignal): void {
  const turnover = new Date(status.date).toLocaleTimeString(locale(), { timeStyle: "short" });
  const practise = () => openRoom({ mode: "daily" });
  const content = [
    h("p", { class: "number daily-result" }, dailyResult(game)),
    dailyShare(status),
    h("a", { class: "button primary", href: pageAt.leaderboard({ board: "daily" }) }, t.ranking),
    h("a", { class: "button", href: pageAt.replay(game.game_id) }, t.replay),
    h("button", { class: "button", onclick: practise }, t.practise),
    h("p", { class: "row center muted" }, t.tomorrow(turnover)),
  ];
  openDialog(modeName.daily, content, signal);
}
