/** A contest in the hand: a player's part in it, the organiser's controls, or both. */

import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { show, type View } from "../../base/render.ts";
import { hasWords } from "../../parts/modes.ts";
import { link } from "../../ui/buttons.ts";
import { heading } from "./heading.ts";
import type { LiveContest } from "./live.ts";
import { controlsCard } from "./organiser/controls.ts";
import { rosterCard } from "./organiser/roster.ts";
import { playerCard } from "./player/card.ts";
import { games, type VisitRoom } from "./player/games.ts";
import { restWhileAway } from "./player/resting.ts";
import { reportCards } from "./report/cards.ts";
import { standingsCard } from "./standings.ts";

export function attendPage(live: LiveContest, visitRoom: VisitRoom, signal: AbortSignal): View {
  const isOrganiser = live.you?.is_organiser;
  const head = heading(live, signal);
  const player = playerCard(live, signal);
  const standings = standingsCard(live, signal);
  const columns = isOrganiser
    ? [
        [controlsCard(live, signal), player],
        [
          standings,
          ...(hasWords(live.contest.settings) ? [reportCards(live, signal)] : []),
          rosterCard(live, signal),
        ],
      ]
    : [[player, standings]];
  const column = (cards: View[]) =>
    h("div", { class: "stack" }, ...cards.map(({ element }) => element));
  // For a laptop on which the code was typed. A player who followed it would miss their round.
  const toScreen = link("screen", t("contest-big-screen"), pageAt.bigScreen(live.code));
  const between = h(
    "div",
    { class: isOrganiser ? "stack contest organised" : "stack contest" },
    head.element,
    h("div", { class: "columns" }, ...columns.map(column)),
    toScreen,
  );
  const game = games(live, visitRoom, signal);
  const returnFromRest = restWhileAway(live, signal);
  return {
    element: h("div", { class: "contest-outlet" }, game.element, between),
    draw() {
      returnFromRest();
      game.draw();
      show(toScreen, !isOrganiser && live.you?.attendance === "outside");
      show(between, game.element.hidden);
      // During a game the board needs every frame, and the result is news only once it can be seen.
      if (game.element.hidden) for (const view of [head, ...columns.flat()]) view.draw();
    },
  };
}
