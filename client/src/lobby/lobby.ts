/** A multiplayer room before its game: who is here, what will be played, and how to invite more. */

import type { Emote, Request, Snapshot } from "../api/types.ts";
import { fill, h, write } from "../dom.ts";
import { navigate } from "../router.ts";
import { asRequest, ROOM_MODES, settingsDialog } from "../settings/form.ts";
import { modeGoal, STRENGTHS, strengthName } from "../settings/names.ts";
import { layoutOf, shapePicture } from "../settings/shape.ts";
import { gameTitle, ruleBadges } from "../settings/summary.ts";
import { emoteButton, showEmote } from "../ui/emotes.ts";
import { icon } from "../ui/icons.ts";
import { invitation } from "./invitation.ts";
import { SeatList } from "./seats.ts";
import { t } from "./text.ts";

interface LobbyOptions {
  room: Snapshot;
  code: string;
  send(request: Request): void;
  signal: AbortSignal;
}

interface LobbyView {
  element: HTMLElement;
  update(room: Snapshot): void;
  emote(seat: number, emote: Emote): void;
}

export function lobbyView({ room: initial, code, send, signal }: LobbyOptions): LobbyView {
  let room = initial;
  const mine = () => room.seats.find(({ seat }) => seat === room.you);
  const path = `/r/${code}`;
  // Whoever asked for a seat while one was free, and got none, was removed earlier.
  let wasSeated = !location.search && room.seats.length < room.settings.seats;

  const summary = h("div", { class: "row lobby-summary" });
  const change = h(
    "button",
    { class: "button", "aria-label": t.change, onclick: configure },
    icon("settings"),
    h("span", {}, t.change),
  );
  const seats = new SeatList(send, signal);
  const bots = botButtons(send);
  const status = h("p", { role: "status" });
  const ready = h("button", { onclick: () => send({ type: mine()?.ready ? "unready" : "ready" }) });
  const start = h("button", { class: "button gold large" }, t.start);
  start.onclick = () => send({ type: "start" });
  const takeSeat = h("a", { class: "button primary large", href: path }, t.takeSeat);
  const leave = h("button", { class: "button quiet", onclick: leaveRoom }, icon("back"), t.leave);
  const emotes = emoteButton((emote) => send({ type: "emote", emote }));
  const players = h(
    "section",
    { class: "card stack lobby-players" },
    h("div", { class: "row" }, h("h2", {}, t.players), leave, emotes),
    seats.element,
    bots,
  );
  const invite = !room.settings.quick_match && invitation(code, location.origin + path);
  const element = h(
    "div",
    { class: "lobby" },
    h("div", { class: "card row lobby-head" }, summary, change),
    // On a narrow screen the host, who has a link to send, sees that first.
    ...(room.you === room.host ? [invite, players] : [players, invite]),
    h("div", { class: "card row wrap lobby-actions" }, status, start, ready, takeSeat),
  );

  function configure(): void {
    const dialog = settingsDialog(
      t.settings,
      {
        modes: ROOM_MODES,
        initial: asRequest(room.settings),
        fewestSeats: Math.max(2, ...room.seats.map(({ seat }) => seat + 1)),
        action: t.apply,
        onSubmit(settings) {
          send({ type: "configure", settings });
          dialog.close();
        },
      },
      signal,
    );
  }

  function leaveRoom(): void {
    if (mine()) send({ type: "leave" });
    navigate("/");
  }

  function update(next: Snapshot): void {
    room = next;
    const { settings } = room;
    const me = mine();
    wasSeated ||= Boolean(me);
    const isHost = me?.seat === room.host;
    const free = settings.seats - room.seats.length;
    const others = room.seats.filter((seat) => seat !== me);
    const othersReady = others.length > 0 && others.every((seat) => seat.ready && seat.connected);
    fill(
      summary,
      shapePicture(layoutOf(settings)),
      h(
        "div",
        {},
        h("h1", {}, gameTitle(settings)),
        h("p", { class: "muted" }, modeGoal[settings.mode]),
        ruleBadges(settings),
      ),
    );
    seats.update(room);
    change.hidden = !isHost;
    bots.hidden = !isHost || !free;
    start.hidden = !isHost || !free || !othersReady;
    takeSeat.hidden = wasSeated || !free;
    ready.hidden = !me;
    emotes.hidden = !me;
    ready.className = me?.ready ? "button large" : "button primary large";
    write(ready, me?.ready ? t.unready : t.ready);
    write(status, me ? seatedStatus(me.ready, free) : watchingStatus(wasSeated, free));
  }

  update(room);
  return {
    element,
    update,
    emote: (seat, emote) => showEmote(seats.element.children[seat], emote),
  };
}

function seatedStatus(isReady: boolean, free: number): string {
  if (free) return t.seatsFree(free);
  return isReady ? t.othersTurn : t.yourTurn;
}

function watchingStatus(wasSeated: boolean, free: number): string {
  if (wasSeated) return t.removed;
  return free ? t.watching : t.watchingFull;
}

function botButtons(send: LobbyOptions["send"]): HTMLElement {
  const buttons = STRENGTHS.map((strength) =>
    h(
      "button",
      { class: "button small", onclick: () => send({ type: "add_bot", strength }) },
      strengthName[strength],
    ),
  );
  return h(
    "div",
    { class: "row wrap lobby-bots", role: "group", "aria-label": t.addBot },
    h("span", { class: "muted" }, icon("bot"), " ", t.addBot),
    ...buttons,
  );
}
