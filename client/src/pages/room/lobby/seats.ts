/** The lobby's list of taken and free seats. */

import type { Seat } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { keyOf } from "../../../base/keys.ts";
import { renderList, type View } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { nameForm, renameButton } from "../../../parts/rename.ts";
import { SEATS } from "../../../parts/settings/fields.ts";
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
  isRenaming?: boolean;
}

export function seatList(session: Session, signal: AbortSignal): View {
  const element = h("ul", { class: "lobby-seats" });
  /** The player's row while they type a name. It is kept as it is, so that no change in the room disturbs them. */
  let renaming: Row | undefined;

  function setRenaming(row: Row | undefined): void {
    renaming = row && { ...row, isRenaming: true };
    draw();
    element.querySelector<HTMLElement>(row ? "input" : ".lobby-rename")?.focus();
    element.querySelector("input")?.select();
  }

  function build(row: Row): HTMLElement {
    const { seat } = row;
    if (!seat) return freeSeat();
    if (row.isRenaming)
      return seatRow(
        seat,
        renameForm(() => setRenaming(undefined)),
      );
    const rename = renameButton(() => setRenaming(row));
    rename.classList.add("lobby-rename");
    const name = playerName(seat.player);
    return seatRow(
      seat,
      h(
        "div",
        { class: "lobby-seat-details" },
        h("strong", { class: "truncate" }, name),
        badges(seat, row),
      ),
      row.isYou && rename,
      row.canBeRemoved &&
        iconButton("close", t("lobby-remove", { name }), () => remove(session, seat, signal)),
    );
  }

  function draw(): void {
    const rows = rowsOf(session).map((row) => (row.isYou && renaming) || row);
    renderList(element, rows, ({ number }) => number, build);
  }

  return { element, draw };
}

/** Seat numbers can have gaps, and so go beyond the number of seats. */
function rowsOf(session: Session): Row[] {
  const { you, host, seats } = session.room;
  const free = [0, ...SEATS.map((count) => count - 1)].filter((number) => !session.seat(number));
  const numbers = [...seats.map(({ seat }) => seat), ...free.slice(0, session.freeSeats)];
  return numbers.sort().map((number) => ({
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

function seatRow({ seat, team, connected, player }: Seat, ...content: Child[]): HTMLElement {
  const props = { "data-seat": seat, "data-team": team, class: connected ? undefined : "away" };
  return h("li", props, avatar(player), ...content);
}

function badges({ seat, team, player, ready, connected, wins }: Seat, row: Row): HTMLElement {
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

function renameForm(close: () => void): HTMLElement {
  const form = nameForm(close);
  form.onkeydown = (event) => void (keyOf(event) === "Escape" && close());
  return form;
}
