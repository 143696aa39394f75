/** A player's stars, bests and ratings. */

import type { Ladder, Leaderboard, Profile } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { runFigure } from "../../parts/rankings.ts";
import { icon } from "../../ui/icons.ts";

export function bestCards(profile: Profile): HTMLElement | false {
  const { id, bests, ratings, declared_bot, stars, stars_possible } = profile;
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
    ...bests.map((best) => card(best.board, runFigure(best), best.rank, best.total)),
    ...ratings.map(({ mode, rating, rank, total }) => card(mode, rating, rank, total)),
  ];
  if (stars > 0)
    cards.unshift(
      h(
        "a",
        { class: "card profile-best", href: pageAt.levels },
        h("span", { class: "muted" }, t("mode-name-levels")),
        h("span", { class: "number" }, icon("star", { solid: true }), " ", stars),
        h("span", { class: "badge" }, t("stars-won-of", { won: stars, total: stars_possible })),
      ),
    );
  const props = { class: "columns", "--column-width": "150px", "aria-label": t("profile-bests") };
  return cards.length > 0 && h("section", props, ...cards);
}
