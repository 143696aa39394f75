/** How the big screen gets onto a laptop, and the controls onto a phone. */

import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { linkCode } from "../../../parts/devices/link-code.ts";
import { button } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";

export function openSecondDevice(code: string, signal: AbortSignal): void {
  const address = inFull(pageAt.bigScreen(code)).replace(/^https:\/\//, "");
  // This may be the very screen that the hall is looking at, so the key waits to be asked for.
  const showKey = () => reveal.replaceWith(linkCode(pageAt.contest(code), signal));
  const reveal = button("eye", t("organiser-show-key"), showKey);

  const part = (title: string, detail: string) =>
    h("div", {}, h("h3", {}, title), h("p", { class: "muted" }, detail));
  openDialog(
    t("organiser-other-device"),
    [
      part(t("organiser-screen-title"), t("organiser-screen-detail")),
      h("p", { class: "contest-news contest-address", translate: "no" }, address),
      part(t("organiser-key-title"), t("organiser-key-detail")),
      reveal,
    ],
    signal,
  );
}
