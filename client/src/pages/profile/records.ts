/** A player's bests, ratings and recent games. */

import type { Ladder, Leaderboard, PlayedGame, Profile } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { formatDate, formatTime } from "../../base/format.ts";
import { MODE_ICONS } from "../../parts/modes.ts";
import { boardName } from "../../parts/rankings.ts";
import { gameTitle } from "../../parts/settings/summary.ts";
import { standingText } from "../../parts/standing.ts";
import { stars } from "../../parts/stars.ts";
import { icon } from "../../ui/icons.ts";
import { t } from "./text.ts";

export function bestCards({ id, bests, ratings }: Profile): HTMLElement | false {
  const card = (
    board: Leaderboard | Ladder,
    figure: string | number,
    rank: number,
    total: number,
  ) =>
    h(
      "a",
      {
        class: "card profile-best",
        href: pageAt.leaderboard({ board, period: "all", around: id }),
      },
      h("span", { class: "muted" }, boardName[board]),
      h("span", { class: "number" }, figure),
      h("span", { class: rank <= 3 ? "badge gold" : "badge" }, t.rank(rank, total)),
    );
  const cards = [
    ...bests.map(({ board, time_ms, rank, total }) =>
      card(board, formatTime(time_ms), rank, total),
    ),
    ...ratings.map(({ mode, rating, rank, total }) => card(mode, rating, rank, total)),
  ];
  const props = { class: "columns", "--column-width": "150px", "aria-label": t.bests };
  return cards.length > 0 && h("section", props, ...cards);
}

export function recentGames(games: PlayedGame[]): HTMLElement {
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.recent),
    h("ul", { class: "profile-games" }, ...games.map((game) => h("li", {}, gameLink(game)))),
  );
}

function gameLink(game: PlayedGame): HTMLElement {
  const { settings, rating } = game;
  const gain = rating && rating.after - rating.before;
  return h(
    "a",
    { class: "row", href: pageAt.replay(game.game_id) },
    icon(MODE_ICONS[settings.mode]),
    h(
      "div",
      {},
      h("strong", { class: "truncate" }, gameTitle(settings)),
      h("small", { class: "muted" }, formatDate(game.finished_at)),
    ),
    game.stars && stars(game.stars),
    gain !== null && h("span", { class: "badge" }, gain < 0 ? `−${-gain}` : `+${gain}`),
    h("span", { class: "number" }, result(game)),
    icon("forward"),
  );
}

function result({ result, place, time_ms, flagged }: PlayedGame): string {
  if (result) return result === "lost" ? standingText.place(place) : t[result];
  if (flagged) return t.flagged;
  return time_ms === null ? t.notCleared : formatTime(time_ms);
}
