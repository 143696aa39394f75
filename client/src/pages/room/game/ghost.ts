/** A stored run on the same deal, played back beside the player. */

import { foldBoards } from "../../../api/fold.ts";
import type { Board } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { write } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { penaltyOf } from "../../../parts/penalties.ts";
import { icon } from "../../../ui/icons.ts";
import { fetchGhost, type Ghost } from "../lookups.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import { miniature } from "./miniature.ts";

export function ghostCard(session: Session, signal: AbortSignal): RoomView {
  const picture = miniature(signal);
  const name = h("span", { class: "seat-name truncate" }, t("ghost-name"));
  const figure = h("b", { class: "seat-figure number" }, "–");
  const penalty = h("span", { class: "seat-flag ghost-penalty" });
  const gap = h("small", { class: "ghost-gap truncate" });
  const element = h(
    "li",
    { class: "seat pictured ghost", "data-seat": 3 },
    picture.element,
    h(
      "div",
      { class: "seat-words" },
      h("span", { class: "seat-who" }, icon("ghost"), name),
      h(
        "span",
        { class: "seat-count" },
        figure,
        h("small", { class: "seat-unit" }, ` ${t("room-left")}`),
      ),
      gap,
    ),
    penalty,
  );
  let ghost: Ghost | undefined;
  let penaltyMs = 0;
  let boards: Board[] = [];
  fetchGhost(session.room.settings, signal).then((found) => {
    ghost = found;
    session.ghostPlayer = found?.standing.player ?? null;
    if (found) write(name, playerName(found.standing.player));
    else element.remove();
  });

  return {
    element,
    draw() {
      const [own] = session.room.boards;
      if (own && ghost) {
        // Both run on the time that counts, so whoever is seen to finish first has won.
        const now = session.now + (session.players[0]?.penalty_ms ?? 0);
        const due = ghost.events.splice(0, ghost.events.filter(({ at_ms }) => at_ms <= now).length);
        boards = due.reduce(foldBoards, boards);
        penaltyMs = due.reduce((sum, event) => sum + penaltyOf(event), penaltyMs);
        write(penalty, penaltyMs ? t("penalty-seconds", { seconds: penaltyMs / 1000 }) : "");
      }
      // It is the player's own deal, so it is hidden whenever theirs is.
      const board = own && boards[ghost?.board ?? 0];
      picture.draw(board, session.room.faces);
      if (!own || !board) return;
      const lead = board.tiles.length - own.tiles.length;
      write(figure, board.tiles.length);
      write(
        gap,
        lead ? t(lead > 0 ? "ghost-ahead" : "ghost-behind", { tiles: Math.abs(lead) }) : "",
      );
    },
  };
}
