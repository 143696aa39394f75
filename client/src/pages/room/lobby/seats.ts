/** The lobby's list of taken and free seats. */

import type { Seat } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { keyOf } from "../../../base/keys.ts";
import { renderList, type View } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { nameForm, renameButton } from "../../../parts/rename.ts";
import { teamBadge } from "../../../parts/teams.ts";
import { avatar } from "../../../ui/avatar.ts";
import { iconButton } from "../../../ui/buttons.ts";
import { confirmAction } from "../../../ui/dialog.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";

interface Row {
  number: number;
  seat: Seat | undefined;
  isYou: boolean;
  isHost: boolean;
  canBeRemoved: boolean;
}

export function seatList(session: Session, signal: AbortSignal): View {
  const element = h("ul", { class: "lobby-seats" });
  const build = ({ seat, ...row }: Row) =>
    seat ? takenSeat(seat, row, () => remove(session, seat, signal)) : freeSeat();
  return {
    element,
    draw: () => renderList(element, rowsOf(session), ({ number }) => number, build),
  };
}

function rowsOf(session: Session): Row[] {
  const { settings, you, host } = session.room;
  return Array.from({ length: settings.seats }, (_, number) => ({
    number,
    seat: session.seat(number),
    isYou: number === you,
    isHost: number === host,
    canBeRemoved: session.isHost && number !== you,
  }));
}

function freeSeat(): HTMLElement {
  return h(
    "li",
    { class: "free" },
    h("span", { class: "avatar" }, icon("plus")),
    t("lobby-free-seat"),
  );
}

function takenSeat(seat: Seat, row: Omit<Row, "seat">, onRemove: () => void): HTMLElement {
  const name = playerName(seat.player);
  const details = h(
    "div",
    { class: "lobby-seat-details" },
    h("strong", { class: "truncate" }, name),
    badges(seat, row),
  );
  return h(
    "li",
    { "data-seat": seat.seat, "data-team": seat.team, class: seat.connected ? undefined : "away" },
    avatar(seat.player),
    details,
    row.isYou && renameInPlace(details),
    row.canBeRemoved && iconButton("close", t("lobby-remove", { name }), onRemove),
  );
}

function badges(
  { seat, team, player, ready, connected, wins }: Seat,
  row: Omit<Row, "seat">,
): HTMLElement {
  const isReady = ready && connected;
  const state = connected ? (ready ? t("lobby-is-ready") : t("lobby-not-ready")) : t("lobby-away");
  return h(
    "p",
    { class: "badges" },
    h("span", { class: isReady ? "badge lobby-ready" : "badge" }, isReady && icon("check"), state),
    team !== undefined && teamBadge(team),
    row.isYou && h("span", { class: "badge", "data-seat": team ?? seat }, t("lobby-you")),
    row.isHost && h("span", { class: "badge" }, icon("crown"), t("lobby-host")),
    player.bot && h("span", { class: "badge" }, t("lobby-bot")),
    wins > 0 && h("span", { class: "badge gold" }, t("standing-wins", { wins })),
  );
}

async function remove(
  session: Session,
  { seat, player }: Seat,
  signal: AbortSignal,
): Promise<void> {
  const question = {
    title: t("lobby-remove", { name: playerName(player) }),
    detail: t("lobby-remove-detail"),
    action: t("lobby-remove-action"),
  };
  if (!player.bot && !(await confirmAction(question, signal))) return;
  // While the host made up their mind, someone else may have taken the seat.
  if (session.seat(seat)?.player.id === player.id) session.send({ type: "kick", seat });
}

/** Swaps a seat's details, and itself, for a form until the name is saved or Escape is pressed. */
function renameInPlace(details: HTMLElement): HTMLElement {
  const opener = renameButton(() => {
    const close = () => {
      form.replaceWith(details, opener);
      opener.focus();
    };
    const form = nameForm(close);
    form.onkeydown = (event) => void (keyOf(event) === "Escape" && close());
    details.replaceWith(form);
    opener.remove();
    form.querySelector("input")?.select();
  });
  return opener;
}
