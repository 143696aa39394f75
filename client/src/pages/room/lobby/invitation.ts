import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { loopbackWarning, qrCode, shareLink } from "../../../parts/share/link.ts";
import { t } from "./text.ts";

/** The room as a link, a QR code and a code to read aloud. */
export function invitation(code: string): HTMLElement {
  const url = inFull(pageAt.room(code));
  return h(
    "section",
    { class: "card stack lobby-invite" },
    h("div", {}, h("h2", {}, t.invite), h("p", { class: "muted" }, t.inviteDetail)),
    shareLink(url),
    loopbackWarning(),
    h(
      "div",
      { class: "row lobby-code" },
      qrCode(url),
      h("p", {}, t.code, h("strong", { class: "number", translate: "no" }, code)),
    ),
  );
}
