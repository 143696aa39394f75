/** A card for each way to play. */

import { openRoom } from "../api/rooms.ts";
import type { DailyStatus, PlayedGame, RoomInfo, SettingsRequest } from "../api/types.ts";
import { dailyResult, dailyShare, streakBadge } from "../daily/share.ts";
import { type Child, h } from "../dom.ts";
import { locale } from "../i18n.ts";
import { navigate } from "../router.ts";
import { ROOM_MODES, settingsDialog } from "../settings/form.ts";
import { modeGoal, modeName } from "../settings/names.ts";
import { openDialog } from "../ui/dialog.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { lastSize } from "./hero.ts";
import { t } from "./text.ts";

/** `colour` is a seat's; `action` is an address to go to, or something to do. */
function card(
  colour: number,
  name: IconName,
  title: string,
  detail: Child[],
  action: string | (() => void),
): HTMLElement {
  const props = { class: "card mode-card", "data-seat": colour };
  const content = [
    h("span", { class: "mode-icon" }, icon(name)),
    h("strong", {}, title),
    h("span", { class: "muted" }, ...detail),
  ];
  return typeof action === "string"
    ? h("a", { ...props, href: action }, ...content)
    : h("button", { ...props, onclick: action }, ...content);
}

export function soloCards(signal: AbortSignal): HTMLElement[] {
  const casual = () =>
    settingsDialog(
      modeName.casual,
      {
        modes: ["casual"],
        initial: { mode: "casual", size: lastSize.get() },
        action: t.start,
        onSubmit: openRoom,
      },
      signal,
    );
  return [
    card(4, "map", modeName.levels, [modeGoal.levels], "/levels"),
    card(5, "cup", modeName.casual, [modeGoal.casual], casual),
    card(3, "edit", t.editor, [t.editorDetail], "/editor"),
  ];
}

export function roomCards(signal: AbortSignal): HTMLElement[] {
  return [
    card(0, "swords", t.quickDuel, [modeGoal.duel], "/quick/duel"),
    card(1, "flag", t.quickRace, [modeGoal.race], "/quick/race"),
    card(3, "people", t.room, [t.roomDetail], () => roomDialog({}, signal)),
  ];
}

export function roomDialog(preset: Partial<SettingsRequest>, signal: AbortSignal): void {
  const initial: SettingsRequest = { mode: "duel", size: lastSize.get(), ...preset };
  const options = { modes: ROOM_MODES, initial, action: t.create, onSubmit: openRoom };
  settingsDialog(t.room, options, signal);
}

export interface Daily {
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
  return card(2, game ? "check" : "calendar", modeName.daily, detail, () => {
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
    h("a", { class: "button primary", href: "/leaderboard?board=daily" }, t.ranking),
    h("a", { class: "button", href: `/games/${game.game_id}` }, t.replay),
    h("button", { class: "button", onclick: practise }, t.practise),
    h("p", { class: "row center muted" }, t.tomorrow(turnover)),
  ];
  openDialog(modeName.daily, content, signal);
}
