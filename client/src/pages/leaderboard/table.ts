import { knownIdentity } from "../../api/identity.ts";
import type { LadderEntry, LeaderboardEntry } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { playerName } from "../../parts/names.ts";
import { runFigure } from "../../parts/rankings.ts";
import { avatar } from "../../ui/avatar.ts";
import { icon } from "../../ui/icons.ts";

type Entry = LeaderboardEntry | LadderEntry;

export function rankingTable(entries: Entry[]): HTMLElement {
  const me = knownIdentity()?.id;
  const row = (entry: Entry) => {
    const { rank, player, game_id } = entry;
    const figure = "rating" in entry ? entry.rating : runFigure(entry);
    const replay = {
      href: pageAt.replay(game_id),
      "aria-label": t("leaderboard-replay-of", { figure: String(figure) }),
      title: t("leaderboard-replay"),
    };
    return h(
      "tr",
      { "aria-current": player.id === me },
      h("td", {}, h("span", { class: "rank", "data-rank": rank }, rank)),
      h(
        "th",
        { scope: "row" },
        h(
          "a",
          { class: "row", href: pageAt.profile(player.id) },
          avatar(player),
          h(
            "span",
            { class: "truncate" },
            playerName(player),
            "boards" in entry &&
              entry.boards !== undefined &&
              h(
                "small",
                { class: "muted ranking-boards" },
                t("classic-boards-cleared", { boards: entry.boards }),
              ),
          ),
        ),
      ),
      h(
        "td",
        { class: "number" },
        h("a", { class: "button small", ...replay }, figure, icon("play", { solid: true })),
      ),
    );
  };
  const head = h(
    "tr",
    {},
    h("th", {}, t("leaderboard-rank")),
    h("th", {}, t("leaderboard-player")),
    h("th", { class: "number" }, figureName(entries[0])),
  );
  return h(
    "table",
    { class: "table ranking" },
    h("thead", {}, head),
    h("tbody", {}, ...entries.map(row)),
  );
}

function figureName(entry: Entry | undefined): string {
  if (entry && "rating" in entry) return t("leaderboard-rating");
  return entry?.score === undefined ? t("leaderboard-time") : t("replay-score");
}
