/** A ranking whose rows slide past each other, each with a bar behind it. */

import type { Contestant, ContestStanding } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { leftToRight } from "../../../base/format.ts";
import { render, renderList, write } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { animate } from "../../../ui/motion.ts";
import type { LiveContest } from "../live.ts";
import { colourOf, placeMark, portraitOf, streakMark, trendMark } from "../marks.ts";

const RUNGS = 8;
/** Up to this many players get taller rows. */
const FEW = 5;

export interface Rung {
  player: Contestant;
  /** Null while places would mean nothing. */
  place: number | null;
  figure: string | number;
  /** How long the bar is, from 0 to 1. */
  share: number;
  gain?: number;
  /** For the marks of a streak, and of places gained. */
  standing?: ContestStanding;
}

export function ladder(
  live: LiveContest,
  slideMs: number,
): { element: HTMLElement; draw(rungs: Rung[]): void } {
  const element = h("ol", { class: "hall-ladder" });
  let rows = new Map<string, Row>();

  function draw(all: Rung[]): void {
    const rungs = all.slice(0, RUNGS);
    element.classList.toggle("few", live.total <= FEW);
    const before = [...rows.keys()];
    rows = new Map(
      rungs.map(({ player }) => [keyOf(player), rows.get(keyOf(player)) ?? ladderRow(player)]),
    );
    renderList(element, [...rows.keys()], String, (id) => rows.get(id)?.element ?? h("li"));
    for (const [index, rung] of rungs.entries()) {
      const key = keyOf(rung.player);
      const row = rows.get(key);
      const from = before.includes(key) ? before.indexOf(key) : RUNGS;
      row?.draw(rung);
      if (row && before.length > 0 && from !== index) slide(row.element, from, index);
    }
  }

  /** Rows are of one height, and a newcomer rises from under the last. */
  function slide(row: HTMLElement, from: number, to: number): void {
    const start = { transform: `translateY(${(from - to) * 100}%)`, opacity: from < RUNGS ? 1 : 0 };
    animate(row, [start, { transform: "none", opacity: 1 }], {
      duration: slideMs,
      easing: "ease-in-out",
    });
  }

  return { element, draw };
}

/** Hiding a name changes the portrait too, so it makes a new row. */
function keyOf({ number, hidden }: Contestant): string {
  return `${number} ${hidden}`;
}

interface Row {
  element: HTMLElement;
  draw(rung: Rung): void;
}

function ladderRow(player: Contestant): Row {
  const [place, marks, bar] = [h("span"), h("span", { class: "hall-marks" }), h("i")];
  const name = h("strong", { class: "truncate" });
  const figure = h("b", { class: "number" });
  const line = h("div", {}, bar, place, portraitOf(player), name, marks, figure);
  return {
    element: h("li", { "data-seat": colourOf(player) }, line),
    draw(rung) {
      render(place, rung.place, (place) => [place !== null && placeMark(place)]);
      write(name, playerName(rung.player));
      write(figure, rung.figure);
      render(marks, [rung.standing, rung.gain] as const, ([standing, gain]) => [
        standing && streakMark(standing),
        standing && trendMark(standing),
        gain !== undefined && h("span", { class: "badge gold number" }, leftToRight(`+${gain}`)),
      ]);
      bar.style.transform = `translateX(${(rung.share - 1) * 100}%)`;
    },
  };
}

/** The standings as they are, with bars measured against the leader. */
export function standingRungs(standings: ContestStanding[]): Rung[] {
  const most = standings[0]?.points;
  return standings.map((standing) => {
    const { player, place, points } = standing;
    return {
      player,
      place: points ? place : null,
      figure: points,
      share: points / (most || 1),
      standing,
    };
  });
}
