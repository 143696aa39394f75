import { explain, failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { ContestPage, RoomInfo } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { navigate } from "../../base/navigation.ts";
import { codeInput, field } from "../../ui/controls.ts";
import { faultLine } from "../../ui/form.ts";
import { codeIn } from "./code.ts";

/** Rooms and contests have codes of one form. */
async function lookUp(code: string, signal: AbortSignal): Promise<RoomInfo | ContestPage> {
  try {
    return await callAsVisitor<ContestPage>(apiAt.contest(code, { limit: "1" }), { signal });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    return callAsVisitor<RoomInfo>(apiAt.room(code), { signal });
  }
}

export function joinCard(signal: AbortSignal): { element: HTMLElement; focus(): void } {
  const input = codeInput();
  const fault = faultLine(input);
  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const code = codeIn(input.value);
    if (!code) return fault.show(t("home-no-such-code"));
    try {
      navigate((await lookUp(code, signal)).url);
    } catch (error) {
      fault.show(failedWith(error, "not_found") ? t("home-no-such-code") : explain(error));
    }
  }
  const button = h("button", { class: "button primary" }, t("home-join"));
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
