import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { loopbackWarning, qrCode, shareLink } from "../../../parts/share/link.ts";

/** The room as a link, a QR code and a code to read aloud. */
export function invitation(code: string): HTMLElement {
  const url = inFull(pageAt.room(code));
  return h(
    "section",
    { class: "card stack lobby-invite" },
    h(
      "div",
      {},
      h("h2", {}, t("lobby-invite")),
      h("p", { class: "muted" }, t("lobby-invite-detail")),
    ),
    shareLink(url),
    loopbackWarning(),
    h(
      "div",
      { class: "row lobby-code" },
      qrCode(url),
      h("p", {}, t("lobby-code"), h("strong", { class: "number", translate: "no" }, code)),
    ),
  );
}
