import { callAsVisitor } from "../../api/identity.ts";
import type { RunBoards } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";

/** Links to the replays of all the boards of a classic run. The replay works without them. */
export function runBoards(game: string, signal: AbortSignal): HTMLElement {
  const element = h("nav", { class: "row wrap", "aria-label": t("classic-all-boards") });
  const toBoard = ({ board, game_id }: RunBoards["boards"][number]) =>
    h(
      "a",
      {
        class: game_id === game ? "button small gold" : "button small",
        href: pageAt.replay(game_id),
        "aria-label": t("classic-board", { board }),
        "aria-current": game_id === game && "page",
      },
      board,
    );
  callAsVisitor<RunBoards>(apiAt.runBoards(game), { signal }).then(
    ({ boards }) => fill(element, h("strong", {}, t("classic-all-boards")), ...boards.map(toBoard)),
    () => element.remove(),
  );
  return element;
}
