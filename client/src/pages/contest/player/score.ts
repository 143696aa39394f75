/** A player's place and points, how their last game went, and who is just ahead. */

import type { ContestInfo, ContestStanding } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { playerName } from "../../../parts/names.ts";
import { standingText, timeOrTilesLeft } from "../../../parts/standing.ts";
import { isOnStreak, portraitOf, streakMark, trendMark } from "../marks.ts";
import { t as shared } from "../text.ts";
import { duelText, t } from "./text.ts";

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
      h("p", { class: "contest-duel", "data-result": last.result }, duelText[last.result]),
    h(
      "h2",
      { class: "contest-figure number" },
      standingText.place(place),
      " ",
      h("small", { class: "muted" }, t.outOf(total)),
    ),
    h(
      "p",
      { class: "row center contest-total" },
      h("strong", {}, standingText.points(points)),
      gain > 0 && h("span", { class: "badge gold number" }, `+${gain}`),
      trendMark(own),
    ),
    h(
      "p",
      { class: "muted" },
      contest.format === "arena"
        ? t.record(own.wins, own.draws, own.losses)
        : lastRound(contest, own),
    ),
    !isOver && isOnStreak(own) && h("p", { class: "row center" }, streakMark(own), shared.doubled),
    ahead ? rivalLine(ahead, points) : points > 0 && h("p", { class: "contest-ahead" }, t.leading),
    player.hidden && h("p", { class: "muted" }, t.hiddenAs(playerName(player))),
  ];
}

function lastRound({ phase, round }: ContestInfo, { last }: ContestStanding): string {
  const how = last?.place
    ? `${standingText.place(last.place)} · ${timeOrTilesLeft(last)}`
    : t.satOut;
  return t.inRound(phase === "playing" ? round - 1 : round, how);
}

function rivalLine({ player, points }: ContestStanding, own: number): HTMLElement {
  const words = t.behind(standingText.points(points - own), playerName(player));
  return h("p", { class: "row center contest-ahead" }, portraitOf(player), words);
}
