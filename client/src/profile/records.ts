/** A player's bests, ratings and recent games. */

import type { PlayedGame, Profile } from "../api/types.ts";
import { h } from "../dom.ts";
import { formatDate, formatTime } from "../format.ts";
import { addressOf, type Query } from "../leaderboard/query.ts";
import { boardName } from "../leaderboard/text.ts";
import { stars } from "../levels/card.ts";
import { MODE_ICONS } from "../settings/names.ts";
import { gameTitle } from "../settings/summary.ts";
import { standingText } from "../standing.ts";
import { icon } from "../ui/icons.ts";
import { t } from "./text.ts";

export function bestCards({ id, bests, ratings }: Profile): HTMLElement | false {
  const card = (board: Query["board"], figure: string | number, rank: number, total: number) =>
    h(
      "a",
      { class: "card profile-best", href: addressOf({ board, period: "all", around: id }) },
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
    { class: "row", href: `/games/${game.game_id}` },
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

function result({ settings: { mode }, place, time_ms }: PlayedGame): string {
  if (mode === "duel" || mode === "race") return place === 1 ? t.won : standingText.place(place);
  return time_ms === null ? t.notCleared : formatTime(time_ms);
}
