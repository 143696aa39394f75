import { explain, failedWith } from "../../api/http.ts";
import { callAsVisitor } from "../../api/identity.ts";
import type { RoomInfo } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { h } from "../../base/dom.ts";
import { navigate } from "../../base/navigation.ts";
import { setAttribute, write } from "../../base/render.ts";
import { field } from "../../ui/controls.ts";
import { roomCodeIn } from "./code.ts";
import { t } from "./text.ts";

export function joinCard(signal: AbortSignal): HTMLElement {
  const input = h("input", {
    class: "input",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    enterKeyHint: "go",
  });
  const fault = h("p", { class: "error", role: "alert" });
  const showFault = (message: string) => {
    write(fault, message);
    setAttribute(input, "aria-invalid", Boolean(message));
  };
  input.oninput = () => showFault("");
  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const code = roomCodeIn(input.value);
    if (!code) return showFault(t.noSuchRoom);
    try {
      navigate((await callAsVisitor<RoomInfo>(apiAt.room(code), { signal })).url);
    } catch (error) {
      showFault(failedWith(error, "not_found") ? t.noSuchRoom : explain(error));
    }
  }
  const button = h("button", { class: "button primary" }, t.join);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.haveCode),
    h("form", { class: "inline-form", onsubmit: join }, field(t.code, input), button, fault),
  );
}
