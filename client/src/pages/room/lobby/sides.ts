/** The buttons with which a player picks a side. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, show, type View } from "../../../base/render.ts";
import { teamName } from "../../../parts/teams.ts";
import type { Session } from "../session.ts";

/** The `ref` by which its refusal is told from a `kick`'s. */
export const SIDE_PICK = 0;

export function sidePicker(session: Session): View {
  const buttons = h("div", { class: "row" });
  const element = h(
    "div",
    { class: "stack lobby-sides", role: "group", "aria-label": t("lobby-pick-side") },
    h("span", { class: "muted" }, t("lobby-pick-side")),
    buttons,
  );
  const build = ({ team, isOwn }: { team: number; isOwn: boolean }) =>
    h(
      "button",
      {
        class: "button small",
        "data-seat": team,
        "aria-pressed": isOwn,
        onclick: () => session.send({ type: "pick_team", team, ref: SIDE_PICK }),
      },
      teamName(team),
    );
  return {
    element,
    draw() {
      const { me, room } = session;
      const length = room.settings.teams ?? 0;
      const sides = Array.from({ length }, (_, team) => ({ team, isOwn: team === me?.team }));
      show(element, Boolean(me) && length > 0);
      renderList(buttons, sides, ({ team }) => team, build);
    },
  };
}
