import type { Seat } from "../../api/types.ts";
import { fill, h, isNews, setAttribute, show, write } from "../../dom.ts";
import { defineText } from "../../i18n.ts";
import { playerName } from "../../settings/names.ts";
import { avatar } from "../../ui/avatar.ts";
import { showEmote } from "../../ui/emotes.ts";
import { icon } from "../../ui/icons.ts";
import { isSolo } from "../modes.ts";
import type { Part } from "../part.ts";
import type { Session } from "../session.ts";
import { t as shared } from "../text.ts";
import type { Attention } from "./attention.ts";
import { comboMeter } from "./combo.ts";
import { miniature } from "./miniature.ts";

const t = defineText({
  points: { en: "points", zh: "分" },
  out: { en: "Out", zh: "出局" },
  wins: { en: "Games won", zh: "胜场" },
  aim: { en: (name: string) => `Aim items at ${name}`, zh: (name) => `把道具瞄准 ${name}` },
  watch: { en: (name: string) => `Watch ${name}`, zh: (name) => `观看 ${name}` },
});

/** One player: their score and combo, or in a race their board and the tiles left on it. */
export function seatCard(
  session: Session,
  first: Seat,
  attention: Attention,
  signal: AbortSignal,
): Part {
  const { settings, you } = session.room;
  const isRace = settings.mode === "race";
  const isMe = first.seat === you;
  const name = h("span", { class: "seat-name truncate" });
  const figure = h("b", { class: "seat-figure number" });
  const flag = h("span", { class: "seat-flag" });
  const combo = comboMeter();
  const picture = isRace && !isMe ? miniature(signal) : undefined;
  const choose = h("button", { class: "seat-choose", onclick: () => attention.choose(first.seat) });
  const showsTally = first.wins > 0 && !isSolo(settings.mode);
  const tally = h("span", { class: "seat-wins", title: t.wins }, icon("trophy"), first.wins);
  const element = h(
    "li",
    { class: picture ? "seat pictured" : "seat", "data-seat": first.seat, "aria-current": isMe },
    picture?.element,
    avatar(first.player),
    h(
      "div",
      { class: "seat-words" },
      h("span", { class: "seat-who" }, first.player.bot && icon("bot"), name),
      h(
        "span",
        { class: "seat-count" },
        figure,
        h("small", { class: "seat-unit" }, ` ${isRace ? shared.left : t.points}`),
        showsTally && tally,
      ),
    ),
    ...combo.elements,
    flag,
    choose,
  );

  function drawFlag({ out, connected }: Seat): void {
    const words = out ? t.out : connected ? "" : shared.away;
    if (!isNews(flag, "words", words)) return;
    fill(flag, words && icon(out ? "flag" : "unplugged"), words);
    element.classList.toggle("absent", Boolean(words));
  }

  function drawChoice(seat: Seat): void {
    show(choose, attention.canChoose(seat));
    if (choose.hidden) return;
    const aims = session.isIn;
    const label = (aims ? t.aim : t.watch)(playerName(seat.player));
    setAttribute(choose, "aria-pressed", seat === (aims ? attention.target : attention.shown));
    setAttribute(choose, "aria-label", label);
    setAttribute(choose, "title", label);
    if (isNews(choose, "aims", aims)) fill(choose, icon(aims ? "target" : "eye"));
  }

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
      write(name, isMe && !isSolo(settings.mode) ? shared.you : playerName(seat.player));
      write(figure, isRace ? (board?.tiles.length ?? "–") : seat.score);
      element.classList.toggle("on-combo", combo.draw(seat, now));
      drawFlag(seat);
      drawChoice(seat);
      picture?.draw(board);
      picture?.view.setFrozen(now < seat.frozen_until_ms);
      picture?.element.classList.toggle("fogged", now < seat.fogged_until_ms);
    },
  };
}
