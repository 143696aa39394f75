import { knownIdentity } from "../../../api/identity.ts";
import type { Mode, PlayedGame, Profile } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { renderList, show } from "../../../base/render.ts";
import { ALL_MODES } from "../../../parts/modes.ts";
import { hasProfile, playerName } from "../../../parts/names.ts";
import { field } from "../../../ui/controls.ts";
import type { Filter } from "./query.ts";

/** The choice of a mode, and of a rival: the visitor, or anyone in the games that have been listed. */
export function filters(profile: Profile, change: (changes: Filter) => void) {
  const modes = h(
    "select",
    { class: "input" },
    new Option(t("history-all-modes"), ""),
    ...ALL_MODES.map((mode) => new Option(t(`mode-name-${mode}`), mode)),
  );
  modes.onchange = () => change({ mode: (modes.value as Mode) || undefined });
  const rivals = h("select", { class: "input", translate: "no" });
  rivals.onchange = () => change({ rival: rivals.value || undefined });
  const rivalField = field(t("history-rival"), rivals);

  const names = new Map([["", t("history-anyone")]]);
  const me = knownIdentity()?.id;
  if (me && me !== profile.id) names.set(me, t("history-you"));

  function meet(games: PlayedGame[]): void {
    for (const other of games.flatMap(({ others }) => others))
      if (hasProfile(other) && other.id !== me) names.set(other.id, playerName(other));
  }

  meet(profile.recent_games);
  return {
    element: h(
      "div",
      { class: "row history-filters" },
      field(t("history-mode"), modes),
      rivalField,
    ),
    draw({ mode, rival }: Filter, games: PlayedGame[]) {
      if (rival && !names.has(rival))
        names.set(rival, rival === me ? t("history-you") : t("history-stranger"));
      meet(games);
      renderList(
        rivals,
        [...names],
        ([id]) => id,
        ([id, name]) => new Option(name, id),
      );
      show(rivalField, names.size > 1);
      [modes.value, rivals.value] = [mode ?? "", rival ?? ""];
    },
  };
}
