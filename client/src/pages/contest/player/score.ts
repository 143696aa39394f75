/** A player's place and points, how their last game went, and who is just ahead. */

import type { ContestInfo, ContestStanding } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { playerName } from "../../../parts/names.ts";
import { timeOrTilesLeft } from "../../../parts/standing.ts";
import { isOnStreak, portraitOf, streakMark, trendMark } from "../marks.ts";

export function score(
  contest: ContestInfo,
  own: ContestStanding,
  ahead: ContestStanding | null,
  total: number,
): Child[] {
  const { place, points, last, player } = own;
  const isOver = contest.phase === "finished";
  const gain = isOver ? 0 : (last?.points ?? 0);
  return [
    !isOver &&
      last?.result &&
      h(
        "p",
        { class: "contest-duel", "data-result": last.result },
        t(`duel-result-${last.result}`),
      ),
    !isOver &&
      last?.result === "drawn" &&
      last.points === 0 &&
      h("p", { class: "muted" }, t("contestant-empty-draw")),
    h(
      "h2",
      { class: "contest-figure number" },
      t("standing-place", { place }),
      " ",
      h("small", { class: "muted" }, t("contestant-out-of", { total })),
    ),
    h(
      "p",
      { class: "row center contest-total" },
      h("strong", {}, t("standing-points", { points })),
      gain > 0 && h("span", { class: "badge gold number" }, leftToRight(`+${gain}`)),
      trendMark(own),
    ),
    h(
      "p",
      { class: "muted" },
      contest.format === "arena"
        ? t("contestant-record", { wins: own.wins, draws: own.draws, losses: own.losses })
        : lastRound(contest, own),
    ),
    !isOver &&
      isOnStreak(own) &&
      h("p", { class: "row center" }, streakMark(own), t("contest-doubled")),
    ahead
      ? rivalLine(ahead, points)
      : points > 0 && h("p", { class: "contest-ahead" }, t("contestant-leading")),
    player.hidden &&
      h("p", { class: "muted" }, t("contestant-hidden-as", { name: playerName(player) })),
  ];
}

function lastRound({ phase, round }: ContestInfo, { last }: ContestStanding): string {
  const how = last?.place
    ? `${t("standing-place", { place: last.place })} · ${timeOrTilesLeft(last)}`
    : t("contestant-sat-out");
  return t("contestant-in-round", { round: phase === "playing" ? round - 1 : round, how });
}

function rivalLine({ player, points }: ContestStanding, own: number): HTMLElement {
  const words = t("contestant-behind", { points: points - own, name: playerName(player) });
  return h("p", { class: "row center contest-ahead" }, portraitOf(player), words);
}
