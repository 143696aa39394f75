import type { Seat } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { formatNumber } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { render, setAttribute, show, type View, write } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { avatar } from "../../../ui/avatar.ts";
import { showEmote } from "../../../ui/emotes.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import type { Attention } from "./attention.ts";
import { comboMeter } from "./combo.ts";
import { miniature } from "./miniature.ts";

/** One player: their score and combo, or in a race their board and the tiles left on it. */
export function seatCard(
  session: Session,
  first: Seat,
  attention: Attention,
  signal: AbortSignal,
): RoomView {
  const { own_boards, solo } = session.traits;
  const isMe = first.seat === session.room.you;
  const name = h("span", { class: "seat-name truncate" });
  const figure = h("b", { class: "seat-figure number" });
  const flag = h("span", { class: "seat-flag" });
  const combo = comboMeter();
  const picture = own_boards && !isMe ? miniature(signal) : undefined;
  const choose = chooseButton(session, first.seat, attention);
  const unit = h(
    "small",
    { class: "seat-unit" },
    ` ${own_boards ? t("room-left") : t("seat-points")}`,
  );
  const wins =
    first.wins > 0 &&
    !solo &&
    h("span", { class: "seat-wins", title: t("seat-wins") }, icon("trophy"), first.wins);
  const element = h(
    "li",
    {
      class: picture ? "seat pictured" : "seat",
      "data-seat": first.seat,
      "data-team": first.team,
      "aria-current": isMe,
    },
    picture?.element,
    avatar(first.player),
    h(
      "div",
      { class: "seat-words" },
      h("span", { class: "seat-who" }, first.player.bot && icon("bot"), name),
      h("span", { class: "seat-count" }, figure, unit, wins),
    ),
    ...combo.elements,
    flag,
    choose.element,
  );

  return {
    element,
    hear(message) {
      if (message.type === "emoted" && message.seat === first.seat)
        showEmote(element, message.emote);
    },
    draw() {
      const { now, room } = session;
      const seat = session.seat(first.seat);
      if (!seat) return;
      const board = room.boards[seat.board];
      const absence = seat.out ? t("seat-out") : !seat.connected && t("room-away");
      write(name, isMe && !solo ? t("room-you") : playerName(seat.player));
      write(
        figure,
        own_boards ? (board?.tiles.length ?? "–") : formatNumber(room.run?.score ?? seat.score),
      );
      render(flag, absence, () => [absence && icon(seat.out ? "flag" : "unplugged"), absence]);
      element.classList.toggle("absent", Boolean(absence));
      element.classList.toggle("on-combo", combo.draw(seat, now));
      choose.draw();
      picture?.draw(board, room.faces);
      picture?.view.setFrozen(now < seat.frozen_until_ms);
      picture?.element.classList.toggle("fogged", now < seat.fogged_until_ms);
    },
  };
}

/** Lies over another's card, to aim items at them or to watch them. */
function chooseButton(session: Session, number: number, attention: Attention): View {
  const element = h("button", { class: "seat-choose", onclick: () => attention.choose(number) });
  return {
    element,
    draw() {
      const seat = session.seat(number);
      show(element, Boolean(seat && attention.canChoose(seat)));
      if (!seat || element.hidden) return;
      const aims = session.isIn;
      const helps = aims && session.isPartner(seat);
      const label = t(helps ? "seat-help" : aims ? "seat-aim" : "seat-watch", {
        name: playerName(seat.player),
      });
      setAttribute(element, "aria-pressed", seat === (aims ? attention.target : attention.shown));
      setAttribute(element, "aria-label", label);
      setAttribute(element, "title", label);
      render(element, aims, () => [icon(helps ? "heart" : aims ? "target" : "eye")]);
    },
  };
}
