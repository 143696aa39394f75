/** One seat's review: three things worth knowing, and the detail below. */

import { MODES } from "../../../api/modes.ts";
import type { SeatReview } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { setAddress } from "../../../base/history.ts";
import { t } from "../../../base/i18n.ts";
import { render, write } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { gameTitle } from "../../../parts/settings/summary.ts";
import { mainFigure, whyOut } from "../../../parts/standing.ts";
import { link } from "../../../ui/buttons.ts";
import { segmented } from "../../../ui/controls.ts";
import { blindSpotsCard } from "../blind-spots.ts";
import { headlines } from "./headlines.ts";
import { jamsCard, stallsCard } from "./moments.ts";
import { paceCard } from "./pace.ts";
import { addressOf, type Study } from "./study.ts";

export function overview(study: Study, first: SeatReview, signal: AbortSignal): HTMLElement {
  const { game, seats } = study;
  const standingOf = ({ seat }: SeatReview) => game.standings.find((line) => line.seat === seat);
  const nameOf = (seat: SeatReview) => playerName(standingOf(seat)?.player ?? null);
  const summary = h("p", { class: "muted" });
  const body = h("div", { class: "review-body" });
  let life = new AbortController();
  signal.addEventListener("abort", () => life.abort());

  function draw(seat: SeatReview): void {
    life.abort();
    life = new AbortController();
    const standing = standingOf(seat);
    const outcome =
      standing &&
      (whyOut(standing, game.settings) || mainFigure(standing, MODES[game.settings.mode]));
    const name = seats.length === 1 && seat.seat !== study.ownSeat && nameOf(seat);
    const words = [name, gameTitle(game.settings), outcome].filter(Boolean).join(" · ");
    write(summary, words);
    render(body, seat.seat, () => detail(study, seat, life.signal));
  }

  const chooser = segmented({
    legend: t("review-whose"),
    hideLegend: true,
    options: seats,
    value: first,
    label: (seat) => h("span", { class: "truncate" }, nameOf(seat)),
    onChange(seat) {
      setAddress(addressOf(study, seat), { replace: true });
      draw(seat);
    },
  });
  draw(first);
  return h(
    "div",
    { class: "stack review" },
    h(
      "div",
      { class: "row spread" },
      h("div", { class: "review-title" }, h("h1", {}, t("review-link")), summary),
      link("eye", t("review-replay"), pageAt.replay(game.id), "button small"),
    ),
    seats.length > 1 && chooser,
    body,
  );
}

function detail(study: Study, seat: SeatReview, signal: AbortSignal): HTMLElement[] {
  const isOwn = seat.seat === study.ownSeat;
  const findings = h(
    "div",
    { class: "stack" },
    stallsCard(study, seat, signal),
    seat.links.length > 0 && jamsCard(study, seat, signal),
    isOwn && study.blindSpots && blindSpotsCard(study.blindSpots, signal),
    isOwn && link("target", t("coach-practise"), pageAt.practiceRound, "button primary large"),
  );
  return [headlines(study, seat, signal), paceCard(study, seat, signal), findings];
}
