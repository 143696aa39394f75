/** The card of a player's own blind spots. */

import type { BlindSpot, BlindSpots } from "../../api/types.ts";
import { type Child, h } from "../../base/dom.ts";
import { leftToRight } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { portrait } from "../../board/geometry.ts";
import { asSeen, kindPicture } from "./kinds.ts";

export function blindSpotsCard(found: BlindSpots, signal: AbortSignal): HTMLElement {
  const body = h("div", { class: "stack" });
  const draw = () => render(body, portrait.matches, () => findings(found));
  portrait.addEventListener("change", draw, { signal });
  draw();
  return h(
    "section",
    { class: "card stack blind-spots" },
    h("h2", {}, t("blind-spots-title")),
    body,
  );
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function findings({ spots, games, choices, choices_needed }: BlindSpots): Child[] {
  if (choices < choices_needed) {
    return [
      h("p", {}, t("blind-spots-too-early")),
      bar(
        t("blind-spots-progress"),
        choices / choices_needed,
        leftToRight(`${choices} / ${choices_needed}`),
      ),
    ];
  }
  return [
    ...spots.map(blindSpot),
    spots.length === 0 && h("p", {}, t("blind-spots-none")),
    h("small", { class: "muted" }, t("blind-spots-basis", { choices, games })),
  ];
}

function blindSpot({ kind, open_share, taken_share }: BlindSpot): HTMLElement {
  const seen = asSeen(kind);
  const words = h(
    "div",
    {},
    h("h3", {}, t(`kind-name-${seen}`)),
    h("p", {}, t(`kind-advice-${seen}`)),
  );
  return h(
    "div",
    { class: "stack blind-spot" },
    h("div", { class: "row" }, kindPicture(seen), words),
    bar(t("blind-spots-open"), open_share),
    bar(t("blind-spots-taken"), taken_share),
  );
}

function bar(label: string, share: number, figure = percent(share)): HTMLElement {
  return h(
    "p",
    { class: "share-bar" },
    h("small", { class: "muted" }, label),
    h("span", { "--share": percent(share) }),
    h("small", { class: "number" }, figure),
  );
}
