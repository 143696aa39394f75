import type { Player, Seat, Standing } from "../../api/types.ts";
import { type Child, fill, h } from "../../dom.ts";
import { playerName } from "../../settings/names.ts";
import { standingText, timeOrTilesLeft } from "../../standing.ts";
import { announce } from "../../ui/announce.ts";
import { avatar } from "../../ui/avatar.ts";
import { showEmote } from "../../ui/emotes.ts";
import { type IconName, icon } from "../../ui/icons.ts";
import type { Part } from "../part.ts";
import type { Session } from "../session.ts";
import { t as shared } from "../text.ts";
import { t } from "./text.ts";

/** Everyone who played, by place, then anyone who has sat down since; and who wants a rematch. */
export function standingsList(session: Session): Part {
  const element = h("ol", { class: "standings" });
  const seatOf = (player: Player | null) =>
    session.room.seats.find((seat) => seat.player.id === player?.id);
  let drawn: Seat[] | undefined;

  function row(number: number, player: Player | null, standing?: Standing): HTMLElement {
    const seat = seatOf(player);
    const isMe = seat !== undefined && seat === session.me;
    const isRanked = standing && session.room.settings.mode !== "coop";
    return h(
      "li",
      { "data-seat": number, "aria-current": isMe },
      isRanked && placeMark(standing.place),
      avatar(player),
      h(
        "div",
        { class: "standing-who" },
        h("b", { class: "truncate" }, playerName(seat?.player ?? player)),
        h(
          "span",
          { class: "standing-notes" },
          isMe && note("person", shared.you),
          ...notes(seat, standing),
        ),
      ),
      standing && h("span", { class: "standing-figure number" }, figure(standing)),
    );
  }

  function figure(standing: Standing): string {
    const isRace = session.room.settings.mode === "race";
    return isRace ? timeOrTilesLeft(standing) : t.points(standing.score);
  }

  return {
    element,
    hear(message, before) {
      if (message.type === "emoted") {
        const rows = element.querySelectorAll(`li[data-seat="${message.seat}"]`);
        showEmote([...rows].at(-1), message.emote);
      }
      if (message.type !== "seats_changed") return;
      const wasReady = (number: number) => before.seats.find(({ seat }) => seat === number)?.ready;
      const keen = message.seats.find(({ seat, ready }) => ready && !wasReady(seat));
      if (keen) announce(`${playerName(keen.player)}: ${t.wantsRematch}`);
    },
    draw() {
      const { seats, standings } = session.room;
      if (seats === drawn) return;
      drawn = seats;
      const placed = [...standings].sort((a, b) => a.place - b.place || b.score - a.score);
      const newcomers = seats.filter((seat) => !standings.some((s) => seatOf(s.player) === seat));
      fill(
        element,
        ...placed.map((standing) => row(standing.seat, standing.player, standing)),
        ...newcomers.map(({ seat, player }) => row(seat, player)),
      );
      element.classList.toggle("long", element.children.length > 3);
    },
  };
}

function placeMark(place: number): HTMLElement {
  const props = { class: "standing-place number", role: "img", "aria-label": t.place(place) };
  return h("span", props, place === 1 ? icon("crown", { solid: true }) : place);
}

function notes(seat: Seat | undefined, standing: Standing | undefined): Child[] {
  return [
    !standing && note("plus", t.joined),
    standing?.out && note("flag", standingText[standing.out]),
    !seat && note("exit", t.left),
    seat && seat.wins > 0 && note("trophy", standingText.wins(seat.wins)),
    seat && !seat.connected && note("unplugged", shared.away),
    seat?.ready && !seat.player.bot && h("span", { class: "badge gold" }, t.wantsRematch),
  ];
}

function note(name: IconName, words: string): HTMLElement {
  return h("span", {}, icon(name), " ", words);
}
