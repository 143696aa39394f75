/** The lists of a seat's stalls and jams. */

import { facesOf } from "../../../api/fold.ts";
import type { Board, SeatReview } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { BoardView } from "../../../board/view.ts";
import { icon } from "../../../ui/icons.ts";
import { type Finding, noJam, noStall, ofJam, ofStall } from "./findings.ts";
import { everyStall, type Study } from "./study.ts";

export function stallsCard(study: Study, seat: SeatReview, signal: AbortSignal): HTMLElement {
  const rows = everyStall(seat).map((stall) =>
    findingRow(ofStall(study, seat, stall), thumbnail(study, stall.board, signal)),
  );
  const invitation = rows.length > 0 && h("p", { class: "muted" }, t("review-try-them"));
  return listCard([h("h2", {}, t("review-stalls")), invitation], rows, noStall());
}

export function jamsCard(study: Study, seat: SeatReview, signal: AbortSignal): HTMLElement {
  const rows = seat.jams.map((jam) => {
    const finding = ofJam(study, seat, jam);
    return findingRow(
      finding,
      jam.found ? thumbnail(study, jam.found.board, signal) : icon(finding.icon),
    );
  });
  return listCard([h("h2", {}, t("review-jams"))], rows, noJam());
}

export function findingRow({ title, detail, href }: Finding, picture: Child, look = ""): Element {
  const content = [
    h("span", { class: "finding-picture", "aria-hidden": true }, picture),
    h("span", { class: "finding-words" }, h("strong", {}, title), h("span", {}, detail)),
  ];
  const row = href
    ? h("a", { class: `finding ${look}`, href }, ...content, icon("forward"))
    : h("div", { class: `finding ${look}` }, ...content);
  return h("li", {}, row);
}

function listCard(head: Child[], rows: Element[], none: Finding): HTMLElement {
  const list = rows.length > 0 ? rows : [findingRow(none, icon(none.icon))];
  return h(
    "section",
    { class: "card stack review-list" },
    h("div", {}, ...head),
    h("ul", { class: "stack" }, ...list),
  );
}

function thumbnail({ game }: Study, board: Board, signal: AbortSignal): HTMLElement {
  const view = new BoardView({ signal, miniature: true });
  view.show(board, facesOf(game));
  return h("span", { class: "finding-board" }, view.element);
}
