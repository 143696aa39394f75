/** Before the start: the way in, and the names of those who have come. */

import type { Contestant } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, setAttribute, show, type View, write } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import { loadingState } from "../../../ui/states.ts";
import type { LiveContest } from "../live.ts";
import { colourOf, portraitOf, ruleOf } from "../marks.ts";
import { doorCard } from "./door.ts";

/** How many names each size of the wall holds. The stylesheet has their columns and rows. */
const WALLS = { few: 5, some: 16, many: 33 };

export function lobbyScene(live: LiveContest): View {
  const door = doorCard(live);
  const count = h("h2", { class: "number" });
  const more = h("span", { class: "muted" });
  const wall = h("ul", { class: "hall-wall" });
  const nobody = loadingState(t("big-screen-waiting"));
  const arrivals = h(
    "section",
    { class: "card hall-arrivals" },
    h("div", { class: "row spread" }, count, more),
    wall,
    nobody,
    h("p", { class: "muted hall-rule" }, ruleOf(live.contest)),
  );
  let greeted = live.total;
  return {
    element: h("div", { class: "hall-scene hall-lobby" }, door.element, arrivals),
    draw() {
      const { total, screen } = live;
      const size = total <= WALLS.few ? "few" : total <= WALLS.some ? "some" : "many";
      const names = onWall(screen?.arrivals ?? [], WALLS[size]);
      door.draw();
      write(count, t("contest-summary-players", { count: total }));
      write(more, total > WALLS.many ? t("big-screen-more", { count: total - names.length }) : "");
      setAttribute(wall, "data-size", size);
      renderList(wall, names, ({ id }) => id, nameTag);
      show(wall, total > 0);
      show(nobody, total === 0);
      if (total > greeted) playEffect("select");
      greeted = total;
    },
  };
}

/** On a full wall a newcomer takes the place of the oldest name, so that no other moves while it is being looked for. */
function onWall(newestFirst: Contestant[], places: number): Contestant[] {
  const isFull = newestFirst.length > places;
  const placeOf = ({ number }: Contestant) => (isFull ? (number - 1) % places : number);
  return newestFirst.slice(0, places).sort((a, b) => placeOf(a) - placeOf(b));
}

function nameTag(player: Contestant): HTMLElement {
  const name = h("strong", { class: "truncate" }, playerName(player));
  return h("li", { "data-seat": colourOf(player) }, portraitOf(player), name);
}
