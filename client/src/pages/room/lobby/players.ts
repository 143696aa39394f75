/** The card of seats, with the ways to fill one, to leave one and to say hello. */

import { pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { show } from "../../../base/render.ts";
import { reportNamesButton } from "../../../parts/moderation/report-names.ts";
import { STRENGTHS } from "../../../parts/names.ts";
import { button } from "../../../ui/buttons.ts";
import { emoteButton, showEmote } from "../../../ui/emotes.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import { shownPlayers } from "../shown-players.ts";
import type { RoomView } from "../view.ts";
import { watcherList } from "../watchers.ts";
import { seatList } from "./seats.ts";
import { sidePicker } from "./sides.ts";

export function playersCard(session: Session, signal: AbortSignal): RoomView {
  const { send } = session;
  const seats = seatList(session, signal);
  const sides = sidePicker(session);
  const watchers = watcherList(session);
  const report = reportNamesButton(() => shownPlayers(session), signal);
  const bots = botButtons(session);
  const emotes = emoteButton((emote) => send({ type: "emote", emote }));
  const leave = () => {
    if (session.me) send({ type: "leave" });
    navigate(pageAt.home);
  };
  const top = [
    h("h2", {}, t("lobby-players")),
    button("back", t("lobby-leave"), leave, "button quiet"),
    emotes,
  ];
  return {
    element: h(
      "section",
      { class: "card stack lobby-players" },
      h("div", { class: "row" }, ...top),
      sides.element,
      seats.element,
      watchers.element,
      bots,
      report.element,
    ),
    hear(message) {
      if (message.type === "emoted")
        showEmote(
          seats.element.querySelector(`:scope > [data-seat="${message.seat}"]`) ?? undefined,
          message.emote,
        );
    },
    draw() {
      sides.draw();
      seats.draw();
      watchers.draw();
      report.draw();
      show(bots, session.isHost && session.freeSeats > 0);
      show(emotes, Boolean(session.me));
    },
  };
}

function botButtons({ send }: Session): HTMLElement {
  const buttons = STRENGTHS.map((strength) =>
    h(
      "button",
      { class: "button small", onclick: () => send({ type: "add_bot", strength }) },
      t(`strength-${strength}`),
    ),
  );
  return h(
    "div",
    { class: "row wrap lobby-bots", role: "group", "aria-label": t("lobby-add-bot") },
    h("span", { class: "muted" }, icon("bot"), " ", t("lobby-add-bot")),
    ...buttons,
  );
}
