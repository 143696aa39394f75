/** On every page, the way back to the most pressing of the player's seats, and to all the others. */

import { watchPresence } from "../../api/presence.ts";
import { pageAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { onDraw } from "../../base/navigation.ts";
import { every, render, setAttribute, show } from "../../base/render.ts";
import {
  isAwaited,
  isPressing,
  openSeatList,
  savedGame,
  seatLink,
  seatsElsewhere,
} from "../../parts/held-seats.ts";
import { icon } from "../../ui/icons.ts";

export function seatBar(): HTMLElement {
  const link = seatLink();
  const all = h("button", { class: "seat-bar-all", onclick: openSeatList });
  const element = h("aside", { class: "seat-bar", hidden: true }, link.element, all);

  function draw(): void {
    const seats = seatsElsewhere();
    const [first] = seats;
    // The home page leads with a saved game itself.
    const isOnPage = location.pathname === pageAt.home && savedGame() && !seats.some(isAwaited);
    show(element, first !== undefined && !isOnPage);
    if (!first) return;
    link.draw(first);
    setAttribute(element, "aria-label", t("held-seats-title"));
    element.classList.toggle("pressing", isPressing(first));
    setAttribute(all, "aria-label", t("held-seats-all", { count: seats.length }));
    render(all, seats.length, (count) => [count > 1 ? leftToRight(`+${count - 1}`) : icon("menu")]);
  }

  onDraw(draw);
  watchPresence(draw);
  every(1000, draw);
  return element;
}
