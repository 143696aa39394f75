/** Where the player stands with the contest, and what they can do about it. */

import { knownIdentity } from "../../../api/identity.ts";
import type { ContestInfo, ContestYou } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, type View } from "../../../base/render.ts";
import { hasWords } from "../../../parts/modes.ts";
import { playerName } from "../../../parts/names.ts";
import { renameButton, renameDialog } from "../../../parts/rename.ts";
import { missedWords } from "../../../parts/sets/missed-words.ts";
import { timeOrTilesLeft } from "../../../parts/standing.ts";
import type { LiveContest } from "../live.ts";
import { portraitOf, ruleOf } from "../marks.ts";
import { cheers } from "./cheers.ts";
import { doorway } from "./doorway.ts";
import { nextStep } from "./next-step.ts";
import { score } from "./score.ts";

export function playerCard(live: LiveContest, signal: AbortSignal): View {
  const summary = h("div", { class: "contest-summary", "aria-live": "polite" });
  const door = doorway(live);
  const next = nextStep(live, signal);
  const missed = h("div");
  const element = h(
    "section",
    { class: "card stack contest-player" },
    summary,
    door.element,
    next.element,
    missed,
  );
  const cheer = cheers(live, signal);

  function drawSummary(you: ContestYou): void {
    const { contest, total } = live;
    // It is read out when it changes, so arrivals must not count as a change until there is a place.
    const state = [you, contest.phase, live.hasScores && total, knownIdentity()?.name];
    render(summary, state, () => summaryOf(contest, you, total, signal));
  }

  return {
    element,
    draw() {
      const { you, contest } = live;
      if (!you) return;
      const isOver = contest.phase === "finished";
      // Once they have left, the doorway says so; at the end, their place is still theirs to see.
      const isInside = you.standing !== null && (you.attendance !== "left" || isOver);
      show(element, isInside || !(isOver && (you.is_organiser || live.hasScores)));
      show(door.element, !isInside);
      for (const part of [summary, next.element]) show(part, isInside);
      if (isInside) drawSummary(you);
      const game = hasWords(contest.settings) && (you.attempt ?? you.standing?.last)?.game_id;
      render(missed, game, (id) => [id && missedWords(id, signal)]);
      show(missed, Boolean(game));
      (isInside ? next : door).draw();
      cheer();
    },
  };
}

function summaryOf(
  contest: ContestInfo,
  you: ContestYou,
  total: number,
  signal: AbortSignal,
): Child[] {
  const { standing, attempt } = you;
  if (!standing) return [];
  if (attempt) {
    return [
      portraitOf(standing.player),
      h("h2", {}, attempt.time_ms === null ? t("contestant-not-cleared") : t("contestant-cleared")),
      h("p", { class: "contest-figure number" }, timeOrTilesLeft(attempt)),
    ];
  }
  if (standing.points > 0 || standing.last) return score(contest, standing, you.ahead, total);
  if (contest.phase === "finished")
    return [portraitOf(standing.player), h("h2", {}, t("contestant-over"))];
  return [
    portraitOf(standing.player),
    h("h2", {}, t("contestant-you-are-in")),
    h(
      "div",
      { class: "row center contest-name" },
      h("strong", {}, playerName(knownIdentity() ?? null)),
      renameButton(() => renameDialog(signal)),
    ),
    standing.player.hidden &&
      h("p", {}, t("contestant-hidden-as", { name: playerName(standing.player) })),
    h("p", { class: "muted" }, ruleOf(contest)),
  ];
}
