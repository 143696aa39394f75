import { explain, explainLayout, failedWith } from "../../api/http.ts";
import type { SettingsRequest } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { type Page, setTitle } from "../../base/navigation.ts";
import { write } from "../../base/render.ts";
import { portrait } from "../../board/geometry.ts";
import { openRoom } from "../../parts/open-room.ts";
import { settingsForm } from "../../parts/settings/form.ts";
import { tileCount } from "../../parts/settings/shape.ts";
import { complain } from "../../ui/toast.ts";
import { Draft } from "./draft.ts";
import { strayCell } from "./readings.ts";
import { EDITOR_MODES, recallSettings, storeSettings } from "./settings.ts";
import { sourceCard } from "./source.ts";
import { studioCard } from "./studio.ts";

export const page: Page = ({ root, signal, onStale }) => {
  const draft = new Draft(draw, signal);
  const count = h("span", { class: "badge", role: "status" });
  const studio = studioCard(draft, signal);
  const source = sourceCard(draft, signal);
  const form = settingsForm({
    modes: EDITOR_MODES,
    initial: recallSettings(),
    onChange: storeSettings,
    hasOwnBoard: true,
    action: t("editor-start"),
    onSubmit: play,
  });

  function draw(): void {
    const tiles = tileCount(draft.layout);
    write(count, t(tiles % 2 ? "editor-count-odd" : "editor-count", { tiles }));
    count.classList.toggle("gold", tiles % 2 === 1);
    for (const part of [studio, source, form]) part.draw();
  }

  function play(settings: SettingsRequest): void {
    const stray = strayCell(draft.rows);
    if (stray) studio.canvas.showFault(t("layout-fault-unknown_symbol", stray), stray.row);
    else if (draft.isInDoubt) source.ask();
    else openRoom({ ...settings, layout: draft.layout }, showFailure);
  }

  function showFailure(error: unknown): void {
    const fault = failedWith(error, "bad_layout") && error.layout;
    if (!fault) complain(error);
    else if (fault.kind === "odd_count")
      studio.canvas.showFault(
        explainLayout({ ...fault, face: fault.face === "?" ? "?" : draft.asTyped(fault.face) }),
      );
    else studio.canvas.showFault(explain(error), "row" in fault ? fault.row : undefined);
  }

  setTitle(t("editor-title"));
  onStale(() => draft.catchUp());
  portrait.addEventListener("change", draw, { signal });
  root.append(
    h("div", { class: "row wrap editor-title" }, h("h1", {}, t("editor-title")), count),
    h(
      "div",
      { class: "editor" },
      studio.element,
      h("div", { class: "stack" }, h("div", { class: "card" }, form.element), source.element),
    ),
  );
  draw();
};
