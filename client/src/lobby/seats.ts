/** The lobby's list of taken and free seats. */

import type { Request, Seat, Snapshot } from "../api/types.ts";
import { h } from "../dom.ts";
import { keyOf } from "../keys.ts";
import { nameForm } from "../profile/rename.ts";
import { t as profileText } from "../profile/text.ts";
import { playerName } from "../settings/names.ts";
import { standingText } from "../standing.ts";
import { avatar } from "../ui/avatar.ts";
import { iconButton } from "../ui/controls.ts";
import { confirmAction } from "../ui/dialog.ts";
import { icon } from "../ui/icons.ts";
import { t } from "./text.ts";

export class SeatList {
  readonly element = h("ul", { class: "lobby-seats" });
  readonly #send: (request: Request) => void;
  readonly #signal: AbortSignal;
  /** What each row shows. A row is left alone until that changes, so that it keeps its focus. */
  readonly #shown = new WeakMap<Element, string>();
  #seats: Seat[] = [];

  constructor(send: (request: Request) => void, signal: AbortSignal) {
    this.#send = send;
    this.#signal = signal;
  }

  update({ seats, settings, you, host }: Snapshot): void {
    this.#seats = seats;
    const rows = this.element.children;
    while (rows.length > settings.seats) this.element.lastChild?.remove();
    for (let number = 0; number < settings.seats; number++) {
      const seat = seats.find(({ seat }) => seat === number);
      const content = JSON.stringify([seat, you, host]);
      const old = rows[number];
      if (old && this.#shown.get(old) === content) continue;
      const row = seat ? this.#taken(seat, you, host) : freeSeat();
      this.#shown.set(row, content);
      if (old) old.replaceWith(row);
      else this.element.append(row);
    }
  }

  #taken(seat: Seat, you: number | null, host: number | null): HTMLElement {
    const { player, ready, connected, wins } = seat;
    const isYou = seat.seat === you;
    const isReady = ready && connected;
    const details = h(
      "div",
      { class: "lobby-seat-details" },
      h("strong", { class: "truncate" }, playerName(player)),
      h(
        "p",
        { class: "badges" },
        h(
          "span",
          { class: isReady ? "badge lobby-ready" : "badge" },
          isReady && icon("check"),
          connected ? (ready ? t.isReady : t.notReady) : t.away,
        ),
        isYou && h("span", { class: "badge", "data-seat": seat.seat }, t.you),
        seat.seat === host && h("span", { class: "badge" }, icon("crown"), t.host),
        player.bot && h("span", { class: "badge" }, t.bot),
        wins > 0 && h("span", { class: "badge gold" }, standingText.wins(wins)),
      ),
    );
    const remove = () => this.#remove(seat);
    return h(
      "li",
      { "data-seat": seat.seat, class: connected ? undefined : "away" },
      avatar(player),
      details,
      isYou && renameButton(details),
      !isYou &&
        you !== null &&
        you === host &&
        iconButton("close", t.remove(playerName(player)), remove),
    );
  }

  async #remove({ seat, player }: Seat): Promise<void> {
    const question = {
      title: t.remove(playerName(player)),
      detail: t.removeDetail,
      action: t.removeAction,
    };
    if (!player.bot && !(await confirmAction(question, this.#signal))) return;
    // While the host made up their mind, someone else may have taken the seat.
    const now = this.#seats.find((taken) => taken.seat === seat);
    if (now?.player.id === player.id) this.#send({ type: "kick", seat });
  }
}

function freeSeat(): HTMLElement {
  return h("li", { class: "free" }, h("span", { class: "avatar" }, icon("plus")), t.freeSeat);
}

/** Swaps a seat's details, and itself, for a form until the name is saved or Escape is pressed. */
function renameButton(details: HTMLElement): HTMLElement {
  const button = iconButton("edit", profileText.rename, () => {
    const close = () => {
      form.replaceWith(details, button);
      button.focus();
    };
    const form = nameForm(close);
    form.onkeydown = (event) => void (keyOf(event) === "Escape" && close());
    details.replaceWith(form);
    button.remove();
    form.querySelector("input")?.select();
  });
  return button;
}
