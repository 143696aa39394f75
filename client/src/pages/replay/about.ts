/** The card beside a replay: what was played, by whom, and how to play it too. */

import { MODES } from "../../api/modes.ts";
import type { Settings, Standing, StoredGame } from "../../api/types.ts";
import { inFull, pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { formatDate, formatNumber } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { write } from "../../base/render.ts";
import { hasProfile, playerName } from "../../parts/names.ts";
import { openRoom } from "../../parts/open-room.ts";
import { reviewLink } from "../../parts/review-link.ts";
import { gameTitle, ruleBadges } from "../../parts/settings/summary.ts";
import { shareLink } from "../../parts/share/link.ts";
import { whyUnranked } from "../../parts/stakes.ts";
import { mainFigure, whyOut } from "../../parts/standing.ts";
import { teamName } from "../../parts/teams.ts";
import { avatar } from "../../ui/avatar.ts";
import { button } from "../../ui/buttons.ts";
import { openDialog } from "../../ui/dialog.ts";
import { runControls } from "./moderation.ts";
import { runBoards } from "./run-boards.ts";

export function aboutCard(game: StoredGame, signal: AbortSignal) {
  const { id, settings, standings, finished_at } = game;
  const scores = new Map(
    standings.map(({ seat }) => [seat, h("span", { class: "number", title: t("replay-score") })]),
  );
  const lines = standings.map((standing) =>
    playerLine(standing, settings, scores.get(standing.seat)),
  );
  const share = () => openDialog(t("share-button"), [shareLink(inFull(pageAt.replay(id)))], signal);
  const date = h("p", { class: "muted" }, `${t("replay-title")} · ${formatDate(finished_at)}`);
  return {
    element: h(
      "div",
      { class: "card stack replay-about" },
      h("div", {}, h("h1", {}, gameTitle(settings)), date),
      ruleBadges({ ...settings, public: false }),
      h("ul", { class: "stack" }, ...lines),
      settings.run && runBoards(id, signal),
      game.events.length > 0 && playAgain(game),
      button("share", t("share-button"), share),
      runControls(game, signal),
    ),
    showScore(seat: number, score: number) {
      const figure = scores.get(seat);
      if (figure) write(figure, formatNumber((settings.run?.score ?? 0) + score));
    },
  };
}

function playerLine(standing: Standing, settings: Settings, score: Child): HTMLElement {
  const { player, seat, team, place } = standing;
  const traits = MODES[settings.mode];
  const name =
    player && hasProfile(player)
      ? h("a", { href: pageAt.profile(player.id) }, playerName(player))
      : h("strong", {}, playerName(player));
  const outcome = whyOut(standing, settings) || mainFigure(standing, traits);
  const parts = [
    traits.rivals && t("standing-place", { place }),
    team !== undefined && teamName(team),
    outcome,
    whyUnranked(standing) && t("status-unranked"),
  ];
  const result = parts.filter(Boolean).join(" · ");
  return h(
    "li",
    { class: "row", "data-seat": seat, "data-team": team },
    avatar(player),
    h("div", {}, name, h("small", { class: "muted" }, result)),
    score,
  );
}

/** A run against the clock comes back as a ghost to race, and any other game as a casual one. */
function playAgain({ id, settings, events }: StoredGame): HTMLElement {
  const isRun = MODES[settings.mode].leaderboard;
  const play = () => openRoom({ mode: isRun ? "timed" : "casual", deal_of: id });
  const again = h(
    "div",
    { class: "stack" },
    button(
      isRun ? "ghost" : "retry",
      isRun ? t("replay-ghost") : t("replay-same-deal"),
      play,
      "button gold",
    ),
    h("small", { class: "row center muted" }, t("replay-unranked")),
  );
  const hasReview = events.some(({ type }) => type === "removed");
  return h("div", { class: "replay-again" }, again, hasReview && reviewLink(id, "button"));
}
