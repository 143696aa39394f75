import { bulletin, watchBulletin } from "../../api/bulletin.ts";
import { explain, failedWith } from "../../api/http.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { perform } from "../../parts/moderation/controls.ts";
import { field } from "../../ui/controls.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import type { Desk } from "./desk.ts";

export function noticeCard(desk: Desk): HTMLElement {
  const input = h("textarea", { class: "input", rows: 2, required: true, dir: "auto" });
  const fault = faultLine();
  const takeDown = h(
    "button",
    { class: "button", type: "button", onclick: () => desk.act({ type: "clear_notice" }) },
    t("console-take-down"),
  );
  const put = h("button", { class: "button primary" }, t("console-show-notice"));

  async function send(): Promise<void> {
    await perform({ type: "show_notice", text: input.value });
    fault.clear();
    input.value = "";
    // To the notice itself.
    scrollTo(0, 0);
  }

  const onsubmit = submitHandler(put, send, (error) =>
    fault.show(failedWith(error, "bad_request") ? t("console-bad-notice") : explain(error)),
  );
  const draw = () => show(takeDown, bulletin().notice !== null);
  watchBulletin(draw, desk.signal);
  draw();
  const buttons = h("div", { class: "row wrap end" }, takeDown, put);
  return h(
    "form",
    { class: "card stack", onsubmit },
    h("h2", {}, t("console-notice")),
    field(t("console-notice-detail"), input),
    fault.element,
    buttons,
  );
}
