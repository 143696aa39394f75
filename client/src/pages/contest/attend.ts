/** A contest in the hand: a player's part in it, the organiser's controls, or both. */

import { pageAt } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { longClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { show, type View, write } from "../../base/render.ts";
import { phaseText } from "../../parts/contests.ts";
import { setBadge } from "../../parts/sets/name.ts";
import { ruleBadges } from "../../parts/settings/summary.ts";
import { link } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";
import type { LiveContest } from "./live.ts";
import { formatOf } from "./marks.ts";
import { controlsCard } from "./organiser/controls.ts";
import { rosterCard } from "./organiser/roster.ts";
import { playerCard } from "./player/card.ts";
import { games, type VisitRoom } from "./player/games.ts";
import { restWhileAway } from "./player/resting.ts";
import { standingsCard } from "./standings.ts";

export function attendPage(live: LiveContest, visitRoom: VisitRoom, signal: AbortSignal): View {
  const isOrganiser = live.you?.is_organiser;
  const head = heading(live, signal);
  const player = playerCard(live, signal);
  const standings = standingsCard(live, signal);
  const columns = isOrganiser
    ? [
        [controlsCard(live, signal), player],
        [standings, rosterCard(live, signal)],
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

function heading(live: LiveContest, signal: AbortSignal): View {
  const { name, settings } = live.contest;
  const progress = h("span");
  const time = h("span", { class: "number", role: "timer", "aria-label": t("contest-time-left") });
  const clock = h("span", { class: "badge gold" }, icon("clock"), time);
  const badges = ruleBadges({ ...settings, public: false });
  badges.prepend(h("span", { class: "badge" }, formatOf(live.contest)));
  const set = h("div", { class: "row center" }, setBadge(settings, signal));
  const element = h(
    "div",
    { class: "contest-head" },
    h("h1", {}, island(name)),
    h("p", { class: "row wrap center" }, progress, clock),
    badges,
    set,
  );
  return {
    element,
    draw() {
      const { phase, ends_at } = live.contest;
      write(
        progress,
        `${phaseText(live.contest)} · ${t("contest-summary-players", { count: live.total })}`,
      );
      write(time, longClock(live.msUntil(ends_at)));
      show(clock, phase === "playing");
      show(badges, phase === "lobby");
      show(set, Boolean(settings.set) && phase !== "playing");
    },
  };
}
