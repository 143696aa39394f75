/** Between rounds: the standings as they were, and then moving to what they are. */

import type { ContestStanding } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { show, type View } from "../../../base/render.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { LiveContest } from "../live.ts";
import { doorCard } from "./door.ts";
import { ladder, type Rung, standingRungs } from "./ladder.ts";
import { missedCard } from "./missed.ts";

const SUSPENSE_MS = 1800;
const SLIDE_MS = 1200;

export function standingsScene(live: LiveContest, signal: AbortSignal): View {
  const rows = ladder(live, SLIDE_MS);
  const door = doorCard(live);
  const card = h(
    "section",
    { class: "card hall-ranking" },
    h("h2", {}, t("contest-standings")),
    rows.element,
  );
  const missed = missedCard(live, signal);
  let isRevealed = false;
  const suspense = setTimeout(() => {
    isRevealed = true;
    playEffect("shuffle");
  }, SUSPENSE_MS);
  signal.addEventListener("abort", () => clearTimeout(suspense));
  return {
    element: h("div", { class: "hall-scene hall-between" }, card, missed.element, door.element),
    draw() {
      rows.draw(isRevealed ? afterRound(live.standings) : beforeRound(live.standings));
      missed.draw();
      // The bar below still has the way in.
      show(door.element, !live.contest.locked && missed.element.hidden);
      door.draw();
    },
  };
}

function afterRound(standings: ContestStanding[]): Rung[] {
  return standingRungs(standings).map((rung) => ({ ...rung, gain: rung.standing?.last?.points }));
}

/** Only the present leaders are known, so their earlier places can have gaps. */
function beforeRound(standings: ContestStanding[]): Rung[] {
  const most = standings[0]?.points || 1;
  const rungs = standings.map(({ player, points, previous_place, last }) => {
    const earlier = points - (last?.points ?? 0);
    return {
      player,
      place: previous_place,
      figure: earlier,
      share: earlier / most,
      gain: last?.points,
    };
  });
  return rungs.sort((a, b) => b.figure - a.figure);
}
