/** The player, facing a rival who is yet to be found. */

import type { Mode, Player, Strength } from "../../api/types.ts";
import { pageAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { render, show, type View, write } from "../../base/render.ts";
import { STRENGTHS } from "../../parts/names.ts";
import { avatar } from "../../ui/avatar.ts";
import { button } from "../../ui/buttons.ts";
import { toggle } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";

export interface Search {
  state: "connecting" | "searching" | "reconnecting";
  began: number;
  rating?: number;
  /** Someone who missed a match is not paired before this. */
  heldUntil?: number;
  offersBots: boolean;
  /** Whether the player has asked to meet declared bots too. */
  meetsBots: boolean;
}

export function searchCard(
  mode: Mode,
  me: Player,
  search: Search,
  onBot: (strength: Strength) => void,
  onMeetBots: (meetsBots: boolean) => void,
): View {
  const status = h("p", { class: "quick-status", role: "status" });
  const rating = h("span", { class: "badge" });
  const waited = h("span", { class: "badge number" });
  const offer = h("div", { class: "stack", "aria-live": "polite" });
  const unknown = h("span", { class: "avatar quick-unknown", "aria-hidden": true }, "?");
  const side = (seat: number, ...content: Child[]) =>
    h("div", { class: "quick-side", "data-seat": seat }, ...content);
  const element = h(
    "div",
    { class: "card stack quick" },
    h(
      "div",
      {},
      h("h1", {}, t("quick-title", { mode: t(`mode-name-${mode}`) })),
      h("p", { class: "muted" }, t(`mode-goal-${mode}`)),
    ),
    h(
      "div",
      { class: "row center" },
      side(0, avatar(me), rating),
      icon("swords"),
      side(1, unknown, waited),
    ),
    status,
    offer,
    toggle(t("quick-meet-bots"), search.meetsBots, onMeetBots),
    h("a", { class: "button quiet", href: pageAt.home }, t("quick-cancel")),
  );
  return {
    element,
    draw() {
      const isNewOffer = search.offersBots && !offer.hasChildNodes();
      const held = (search.heldUntil ?? 0) - Date.now();
      write(
        status,
        held > 0 && search.state === "searching"
          ? t("quick-held", { time: formatClock(held) })
          : t(`quick-state-${search.state}`),
      );
      write(waited, formatClock(Date.now() - search.began - 500));
      write(rating, t("quick-rating", { rating: search.rating ?? 0 }));
      show(rating, search.rating !== undefined);
      render(offer, search.offersBots, (offers) => (offers ? botOffer(onBot) : []));
      if (isNewOffer) offer.scrollIntoView({ block: "nearest" });
    },
  };
}

function botOffer(onBot: (strength: Strength) => void): Child[] {
  const buttons = STRENGTHS.map((strength) =>
    button("bot", t(`strength-${strength}`), () => onBot(strength), "button gold"),
  );
  return [h("p", {}, t("quick-bot-offer")), h("div", { class: "row wrap center" }, ...buttons)];
}
