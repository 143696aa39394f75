/** What the room will play, and the host's way to change that. */

import type { Settings } from "../../../api/types.ts";
import { type Child, h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { render, show, type View } from "../../../base/render.ts";
import { ROOM_MODES } from "../../../parts/modes.ts";
import { setBadge } from "../../../parts/sets/name.ts";
import { settingsDialog } from "../../../parts/settings/form.ts";
import { asRequest } from "../../../parts/settings/request.ts";
import { layoutOf, shapePicture } from "../../../parts/settings/shape.ts";
import { gameTitle, ruleBadges } from "../../../parts/settings/summary.ts";
import { icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";

export function lobbyHead(session: Session, signal: AbortSignal): View {
  const summary = h("div", { class: "row lobby-summary" });
  const change = h(
    "button",
    { class: "button", "aria-label": t("lobby-change"), onclick: () => configure(session, signal) },
    icon("settings"),
    h("span", {}, t("lobby-change")),
  );
  return {
    element: h("div", { class: "card row lobby-head" }, summary, change),
    draw() {
      render(summary, session.room.settings, (settings) => describe(settings, signal));
      show(change, session.isHost);
    },
  };
}

function describe(settings: Settings, signal: AbortSignal): Child[] {
  const goal = h("p", { class: "muted" }, t(`mode-goal-${settings.mode}`));
  return [
    shapePicture(layoutOf(settings)),
    h(
      "div",
      {},
      h("h1", {}, gameTitle(settings)),
      setBadge(settings, signal),
      goal,
      ruleBadges(settings),
    ),
  ];
}

function configure({ room, send }: Session, signal: AbortSignal): void {
  const dialog = settingsDialog(
    t("lobby-settings"),
    {
      modes: ROOM_MODES,
      initial: asRequest(room.settings),
      fewestSeats: Math.max(2, room.seats.length),
      action: t("lobby-apply"),
      onSubmit(settings) {
        send({ type: "configure", settings });
        dialog.close();
      },
    },
    signal,
  );
}
