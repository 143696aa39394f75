import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { followCode, whyCodeFailed } from "../../parts/codes/follow.ts";
import { readCode } from "../../parts/codes/read.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";

export function joinCard(signal: AbortSignal): { element: HTMLElement; focus(): void } {
  const input = codeInput();
  const fault = faultLine(input);
  const button = h("button", { class: "button primary" }, t("home-join"));
  const code = () => readCode(input.value, "room");
  const join = submitHandler(
    button,
    () => followCode(code(), signal),
    (error) => fault.show(whyCodeFailed(code(), error)),
  );
  const element = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("home-have-code")),
    h(
      "form",
      { class: "inline-form", onsubmit: join },
      field(t("home-code"), input),
      button,
      fault.element,
    ),
  );
  return { element, focus: () => input.focus() };
}
