/** A player's bests and ratings. */

import type { Ladder, Leaderboard, Profile } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { formatTime } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";

export function bestCards({ id, bests, ratings, declared_bot }: Profile): HTMLElement | false {
  const bots = declared_bot ? "true" : undefined;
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
        href: pageAt.leaderboard({ board, period: "all", bots, around: id }),
      },
      h("span", { class: "muted" }, t(`ranking-name-${board}`)),
      h("span", { class: "number" }, figure),
      h("span", { class: rank <= 3 ? "badge gold" : "badge" }, t("profile-rank", { rank, total })),
    );
  const cards = [
    ...bests.map(({ board, time_ms, rank, total }) =>
      card(board, formatTime(time_ms), rank, total),
    ),
    ...ratings.map(({ mode, rating, rank, total }) => card(mode, rating, rank, total)),
  ];
  const props = { class: "columns", "--column-width": "150px", "aria-label": t("profile-bests") };
  return cards.length > 0 && h("section", props, ...cards);
}
