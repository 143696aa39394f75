import type { Player, Seat, Settings, Standing } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { fetchRival, recordText } from "../../../parts/rivals/record.ts";
import { timeOrTilesLeft, whyOut } from "../../../parts/standing.ts";
import { teamName } from "../../../parts/teams.ts";
import { announce } from "../../../ui/announce.ts";
import { avatar } from "../../../ui/avatar.ts";
import { showEmote } from "../../../ui/emotes.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import { ownStanding } from "./verdict.ts";

/** With more, a phone must make room for the rematch. */
export const FEW_ROWS = 3;

interface Row {
  number: number;
  player: Player | null;
  /** Absent once the player has left. */
  seat?: Seat;
  /** Absent for someone who sat down after the game. */
  standing?: Standing;
  isMe: boolean;
  /** How the player stands against them, over all their games. */
  record?: string;
}

/** Everyone who played, by place, then anyone who has sat down since; and who wants a rematch. */
export function standingsList(session: Session, signal: AbortSignal): RoomView {
  const element = h("ol", { class: "standings" });
  const records = new Map<string | undefined, string>();

  function draw(): void {
    const rows = rowsOf(session).map((row) => ({ ...row, record: records.get(row.player?.id) }));
    const keyOf = ({ number, standing }: Row) => `${number} ${Boolean(standing)}`;
    renderList(element, rows, keyOf, (row) => standingRow(row, session));
    element.classList.toggle("long", rows.length > FEW_ROWS);
  }

  for (const { player } of ownStanding(session) ? session.room.standings : [])
    fetchRival(player, signal).then((rival) => {
      if (rival) records.set(rival.player.id, recordText(rival.record));
      draw();
    });
  return {
    element,
    draw,
    hear(message, before) {
      if (message.type === "emoted") {
        const rows = element.querySelectorAll(`li[data-seat="${message.seat}"]`);
        showEmote([...rows].at(-1), message.emote);
      }
      if (message.type !== "seats_changed") return;
      const wasReady = (number: number) => before.seats.find(({ seat }) => seat === number)?.ready;
      const keen = message.seats.find(({ seat, ready }) => ready && !wasReady(seat));
      if (keen) announce(t("result-name-wants-rematch", { name: playerName(keen.player) }));
    },
  };
}

function rowsOf({ room: { seats, standings }, me }: Session): Row[] {
  const row = (number: number, player: Player | null, standing?: Standing): Row => {
    const seat = seats.find((seat) => seat.player.id === player?.id);
    return { number, player, seat, standing, isMe: seat !== undefined && seat === me };
  };
  const placed = [...standings]
    .sort((a, b) => a.place - b.place || (a.team ?? 0) - (b.team ?? 0) || b.score - a.score)
    .map((standing) => row(standing.seat, standing.player, standing));
  const newcomers = seats.filter((seat) => !placed.some((row) => row.seat === seat));
  return [...placed, ...newcomers.map(({ seat, player }) => row(seat, player))];
}

function standingRow(
  { number, player, seat, standing, isMe, record }: Row,
  { traits, room }: Session,
): HTMLElement {
  const team = (standing ?? seat)?.team;
  const figure =
    standing &&
    (traits.own_boards
      ? timeOrTilesLeft(standing)
      : t("standing-points", { points: standing.score }));
  return h(
    "li",
    { "data-seat": number, "data-team": team, "aria-current": isMe },
    standing && traits.rivals && placeMark(standing.place),
    avatar(player),
    h(
      "div",
      { class: "standing-who" },
      h("b", { class: "truncate" }, playerName(seat?.player ?? player)),
      h(
        "span",
        { class: "standing-notes" },
        team !== undefined && h("span", { class: "standing-team" }, teamName(team)),
        isMe && note("person", t("room-you")),
        record && note("swords", record),
        ...notes(seat, standing, room.settings),
      ),
    ),
    figure && h("span", { class: "standing-figure number" }, figure),
  );
}

function placeMark(place: number): HTMLElement {
  const props = {
    class: "standing-place number",
    role: "img",
    "aria-label": t("result-place", { place }),
  };
  return h("span", props, place === 1 ? icon("crown", { solid: true }) : place);
}

function notes(
  seat: Seat | undefined,
  standing: Standing | undefined,
  settings: Settings,
): Child[] {
  return [
    !standing &&
      (seat?.sitting_out ? note("eye", t("result-sat-out")) : note("plus", t("result-joined"))),
    standing?.out && note("flag", whyOut(standing, settings)),
    !seat && note("exit", t("result-left")),
    seat && seat.wins > 0 && note("trophy", t("standing-wins", { wins: seat.wins })),
    seat && !seat.connected && note("unplugged", t("room-away")),
    seat?.ready &&
      !seat.player.bot &&
      h("span", { class: "badge gold" }, t("result-wants-rematch")),
  ];
}

function note(name: IconName, words: string): HTMLElement {
  return h("span", {}, icon(name), " ", words);
}
