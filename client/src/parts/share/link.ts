/** Ways to hand a link to another person or device. */

import { explain } from "../../api/http.ts";
import { callAsPlayer } from "../../api/identity.ts";
import { apiAt, inFull, pageAt } from "../../base/addresses.ts";
import { type Child, fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { iconButton } from "../../ui/buttons.ts";
import { copy } from "../../ui/clipboard.ts";
import { icon } from "../../ui/icons.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** The link itself, a button that copies it and, where the device has one, its share sheet. */
export function shareLink(url: string): HTMLElement {
  const input = h("input", {
    class: "input",
    value: url,
    readOnly: true,
    "aria-label": t("share-link"),
  });
  input.onfocus = () => input.select();
  // Closing the sheet rejects, and is no failure.
  const share = () => void navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "share-link" },
    input,
    h(
      "button",
      { class: "button gold", onclick: () => copy(url) },
      icon("link"),
      t("share-copy-link"),
    ),
    "share" in navigator && iconButton("share", t("share-button"), share),
  );
}

/** Nothing where the site's address works for others too. */
export function loopbackWarning(): Child {
  const { hostname } = new URL(inFull(pageAt.home));
  return LOOPBACK.test(hostname) && h("small", { class: "muted" }, t("share-only-here"));
}

export function qrCode(text: string): HTMLElement {
  const frame = h("div", { class: "qr-code" });
  callAsPlayer<string>(apiAt.qrCodes, { body: { text } }).then(
    (picture) => {
      const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
      fill(frame, h("img", { src, alt: t("share-qr-code") }));
    },
    (error) => fill(frame, explain(error)),
  );
  return frame;
}
