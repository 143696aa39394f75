/** Everyone who has joined, by their real names, and what the organiser can do about each. */

import { callAsPlayer } from "../../../api/identity.ts";
import type { ContestantChange, Roster, RosterEntry } from "../../../api/types.ts";
import { apiAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import type { View } from "../../../base/render.ts";
import { playerName } from "../../../parts/names.ts";
import { button } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { icon } from "../../../ui/icons.ts";
import { ask, type LiveContest } from "../live.ts";
import { absenceBadge, portraitOf, realName } from "../marks.ts";
import { pagedList } from "../paged-list.ts";

const TYPING_MS = 200;

export function rosterCard(live: LiveContest, signal: AbortSignal): View {
  const search = h("input", {
    class: "input",
    type: "search",
    placeholder: t("organiser-search"),
    "aria-label": t("organiser-search"),
  });
  const list = pagedList(async (query) => {
    const path = apiAt.contestants(live.code, { ...query, search: search.value.trim() });
    const roster = await callAsPlayer<Roster>(path, { signal });
    return { ...roster, lines: roster.players };
  }, row);
  let typing = 0;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(list.restart, TYPING_MS);
  };

  // Rows move as people arrive, so a tap only opens the choices, under the name that they are for.
  function row(entry: RosterEntry): HTMLElement {
    const { player, attendance, suspended } = entry;
    const line = h(
      "button",
      { class: "contest-line", onclick: () => openChoices(live.code, entry, list.reload, signal) },
      h("span", { class: "contest-place number muted" }, player.number),
      portraitOf(player),
      h("strong", { class: "truncate" }, realName(player)),
      player.hidden && h("span", { class: "badge" }, t("organiser-hidden")),
      suspended
        ? h("span", { class: "badge" }, t("organiser-suspended"))
        : absenceBadge(attendance),
      icon("forward"),
    );
    return h("li", {}, line);
  }

  return {
    element: h(
      "section",
      { class: "card stack contest-roster" },
      h("h2", {}, t("organiser-players")),
      search,
      list.element,
    ),
    draw() {
      // The roster is too long to be pushed, but what is pushed tells when it has changed.
      list.keepCurrent([live.players_digest, live.contest.phase]);
    },
  };
}

function openChoices(
  code: string,
  entry: RosterEntry,
  onChanged: () => void,
  signal: AbortSignal,
): void {
  const { player } = entry;
  const isRemoved = entry.attendance === "removed";
  const change = (body: ContestantChange) => async () => {
    dialog.close();
    await ask(apiAt.contestant(code, player.id), { method: "PATCH", body });
    onChanged();
  };
  const dialog = openDialog(
    realName(player),
    [
      h(
        "p",
        { class: "muted" },
        t("organiser-hide-detail", { name: playerName({ ...player, hidden: true }) }),
      ),
      button(
        "eye",
        player.hidden ? t("organiser-unhide") : t("organiser-hide"),
        change({ hidden: !player.hidden }),
      ),
      h("p", { class: "muted" }, t("organiser-remove-detail")),
      isRemoved
        ? button("undo", t("organiser-let-back"), change({ removed: false }))
        : button("exit", t("organiser-remove"), change({ removed: true }), "button danger"),
    ],
    signal,
  );
  dialog.classList.add("contest-choices");
}
