/** How the big screen gets onto a laptop, and the controls onto a phone. */

import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { carryingLink } from "../../../parts/carried-identity.ts";
import { qrCode, shareLink } from "../../../parts/share/link.ts";
import { button } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { complain } from "../../../ui/toast.ts";
import { t } from "./text.ts";

export function openSecondDevice(code: string, signal: AbortSignal): void {
  const address = inFull(pageAt.bigScreen(code)).replace(/^https:\/\//, "");
  // This may be the very screen that the hall is looking at, so the key waits to be asked for.
  const reveal = button("eye", t.showKey, () => showKey().catch(complain));

  async function showKey(): Promise<void> {
    const url = await carryingLink(pageAt.contest(code));
    reveal.replaceWith(qrCode(url), shareLink(url));
  }

  const part = (title: string, detail: string) =>
    h("div", {}, h("h3", {}, title), h("p", { class: "muted" }, detail));
  openDialog(
    t.otherDevice,
    [
      part(t.screenTitle, t.screenDetail),
      h("p", { class: "contest-news contest-address", translate: "no" }, address),
      part(t.keyTitle, t.keyDetail),
      reveal,
    ],
    signal,
  );
}
