import type { PlayedGame } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import {
  formatDate,
  formatMoment,
  formatNumber,
  formatTime,
  leftToRight,
} from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { MODE_ICONS } from "../../../parts/modes.ts";
import { playerName } from "../../../parts/names.ts";
import { gameTitle } from "../../../parts/settings/summary.ts";
import { whyUnranked } from "../../../parts/stakes.ts";
import { stars } from "../../../parts/stars.ts";
import { icon } from "../../../ui/icons.ts";

export function gameRow(game: PlayedGame): HTMLElement {
  return h("li", {}, gameLink(game));
}

function gameLink(game: PlayedGame): HTMLElement {
  const { settings, rating } = game;
  const isThisYear = new Date(game.finished_at).getFullYear() === new Date().getFullYear();
  const when = (isThisYear ? formatMoment : formatDate)(game.finished_at);
  const unranked = whyUnranked(game) && !game.flagged ? [t("status-unranked")] : [];
  const details = [when, ...unranked, ...game.others.map(playerName)];
  const gain = rating && rating.after - rating.before;
  return h(
    "a",
    { class: "row", href: pageAt.replay(game.game_id) },
    icon(MODE_ICONS[settings.mode]),
    h(
      "div",
      {},
      h("strong", { class: "truncate" }, gameTitle(settings)),
      h("small", { class: "muted truncate" }, details.join(" · ")),
    ),
    game.stars && stars(game.stars),
    gain !== null &&
      h("span", { class: "badge" }, leftToRight(gain < 0 ? `−${-gain}` : `+${gain}`)),
    h("span", { class: "number" }, result(game)),
    icon("forward"),
  );
}

function result({ result, place, time_ms, flagged, run }: PlayedGame): string {
  if (result)
    return result === "lost" ? t("standing-place", { place }) : t(`history-result-${result}`);
  if (flagged) return t("history-flagged");
  if (run) return formatNumber(run.score);
  return time_ms === null ? t("history-not-cleared") : formatTime(time_ms);
}
