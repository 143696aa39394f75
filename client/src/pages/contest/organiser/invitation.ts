import { inFull, pageAt } from "../../../base/addresses.ts";
import { t } from "../../../base/i18n.ts";
import { loopbackWarning, qrCode, shareLink } from "../../../parts/share/link.ts";
import { button } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { codeTiles } from "../marks.ts";

/** The contest as a QR code, a code to read aloud and a link, for where there is no big screen. */
function openInvitation(code: string, signal: AbortSignal): void {
  const url = inFull(pageAt.contest(code));
  openDialog(
    t("organiser-invite"),
    [qrCode(url), codeTiles(code), shareLink(url), loopbackWarning()],
    signal,
  );
}

export function inviteButton(code: string, signal: AbortSignal): HTMLElement {
  return button("qr", t("organiser-invite-with", { code }), () => openInvitation(code, signal));
}
