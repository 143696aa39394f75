/** The board that the server has picked for the hall, followed over its room's own socket. */

import { foldRoom } from "../../../api/fold.ts";
import { knownIdentity } from "../../../api/identity.ts";
import { Socket } from "../../../api/socket.ts";
import type {
  Broadcast,
  Contestant,
  FeaturedRoom,
  ServerMessage,
  Snapshot,
} from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, type View } from "../../../base/render.ts";
import { BoardView } from "../../../board/view.ts";
import { playerName } from "../../../parts/names.ts";
import { avatar } from "../../../ui/avatar.ts";
import { loadingState } from "../../../ui/states.ts";
import type { LiveContest } from "../live.ts";
import { colourOf } from "../marks.ts";

export function featuredBoard(live: LiveContest, signal: AbortSignal): View {
  const view = new BoardView({ signal, isTurned: () => false });
  const caption = h("figcaption");
  const waiting = loadingState(t("big-screen-next-board"));
  const element = h("figure", { class: "hall-featured" }, caption, view.element, waiting);
  let followed: { featured: FeaturedRoom; socket: Socket<ServerMessage> } | undefined;
  /** It stays up until the next room has answered. */
  let shown: { featured: FeaturedRoom; room: Snapshot } | undefined;

  function follow(featured: FeaturedRoom): void {
    followed?.socket.close();
    const socket = new Socket<ServerMessage>({
      path: apiAt.roomSocket(featured.room),
      join: { token: knownIdentity()?.token, watch: true },
      signal,
      onMessage(message) {
        if (message.type === "snapshot") open(featured, message);
        else if ("seq" in message && !apply(message)) socket.reconnect();
        draw();
      },
      // The contest names another room when this one is gone.
      onDismissed() {},
    });
    followed = { featured, socket };
  }

  function open(featured: FeaturedRoom, room: Snapshot): void {
    shown = { featured, room };
    if (room.boards[0]) view.show(room.boards[0], room.faces);
  }

  /** False if an event was missed. */
  function apply(event: Broadcast): boolean {
    const room = shown && foldRoom(shown.room, event);
    if (!shown || !room) return false;
    shown.room = room;
    if (event.type === "removed") view.remove(event);
    else if (event.type === "rearranged") view.rearrange(event);
    else if (event.type === "uncovered") view.uncover(event.tile);
    else if (event.type === "started" && room.boards[0]) view.show(room.boards[0], room.faces);
    return true;
  }

  function draw(): void {
    const featured = live.screen?.featured;
    if (featured && featured.room !== followed?.featured.room) follow(featured);
    // A name can be hidden in the middle of a game.
    if (featured && shown?.featured.room === featured.room) shown.featured = featured;
    const hasBoard = Boolean(featured && shown?.room.boards[0]);
    show(waiting, !hasBoard);
    element.classList.toggle("empty", !hasBoard);
    render(caption, featured && shown ? sidesOf(shown.featured, shown.room) : [], (sides) =>
      sides.map(side),
    );
  }

  return { element, draw };
}

interface Side {
  player: Contestant;
  colour: number;
  /** In a duel. */
  score?: number;
}

/** In a duel, each side has the colour of its links. */
function sidesOf({ players }: FeaturedRoom, { seats }: Snapshot): Side[] {
  return seats.flatMap(({ player: { id, hidden_as }, seat, score }) => {
    // The contest gives its organiser a hidden player's real id, but the room gives a stand-in.
    const player = players.find((player) => player.id === id || player.number === hidden_as);
    if (!player) return [];
    return seats.length > 1
      ? { player, colour: seat, score }
      : { player, colour: colourOf(player) };
  });
}

function side({ player, colour, score }: Side): Child {
  return h(
    "span",
    { class: "hall-side", "data-seat": colour },
    avatar(player),
    h("strong", { class: "truncate" }, playerName(player)),
    score === undefined
      ? h("span", { class: "badge gold" }, t("big-screen-live"))
      : h("b", { class: "number" }, score),
  );
}
