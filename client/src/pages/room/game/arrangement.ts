/** The board comes first: what surrounds it moves aside until its cells are large enough. */

import type { Settings } from "../../../api/types.ts";
import { Geometry, portrait, ROOMY_CELL_PX, TIGHT_CELL_PX } from "../../../board/geometry.ts";
import { hasWords } from "../../../parts/modes.ts";
import { isTurnedIn, layoutOf, shapeOf } from "../../../parts/settings/shape.ts";

/** For an upright screen, ever tighter. Each is tried only while cells are under `ifUnder`. */
const TIGHTER = [
  { name: "rail", ifUnder: ROOMY_CELL_PX },
  { name: "column", ifUnder: TIGHT_CELL_PX },
];
/** A smaller gain is not worth the loss of space around the board. */
const WORTHWHILE_PX = 1;

interface Screen {
  /** Gets the `data-arrangement` that the stylesheets go by. */
  element: HTMLElement;
  stage: HTMLElement;
  cards: HTMLElement;
  /** Comes last in every arrangement, so it shows whether everything fits. */
  tools: HTMLElement;
}

/** Arranges a game's screen, which must be on the page, for the board of these settings. */
export function arrange({ element, stage, cards, tools }: Screen, settings: Settings): void {
  const [shape, isWide] = [shapeOf(layoutOf(settings)), hasWords(settings)];
  const geometry = new Geometry(shape, isTurnedIn(settings, shape), isWide);

  /** Applies an arrangement, and returns the size of its cells; 0 if the controls do not fit. */
  function tryOut(name: string): number {
    element.dataset.arrangement = name;
    const fits = tools.getBoundingClientRect().bottom <= element.getBoundingClientRect().bottom;
    return fits ? geometry.cellIn(stage.getBoundingClientRect()) : 0;
  }

  element.style.setProperty("--cards", String(cards.children.length));
  element.style.setProperty("--tools", String(tools.querySelectorAll(".tool, .round").length));
  let best = { name: "spacious", cell: tryOut("spacious") };
  // The tighter ones take width, which words need more than height.
  for (const { name, ifUnder } of portrait.matches && !isWide ? TIGHTER : []) {
    const cell = best.cell < ifUnder ? tryOut(name) : 0;
    if (cell >= best.cell + WORTHWHILE_PX) best = { name, cell };
  }
  element.dataset.arrangement = best.name;
  // All are measured first, since a card's classes could otherwise change its neighbours' sizes.
  const sizes = [...cards.children].map((card) => ({
    card,
    width: card.clientWidth,
    height: card.clientHeight,
  }));
  for (const { card, width, height } of sizes) tellSize(card, width, height);
}

/** The oldest browsers have no container queries. */
function tellSize({ classList }: Element, width: number, height: number): void {
  classList.toggle("tiny", width < 100);
  classList.toggle("narrow", width < 150);
  classList.toggle("wide", width >= 290);
  classList.toggle("tall", height > 70);
}
