/** Staying the same pupil in another browser: by a link from the first one, or by a code from the teacher. */

import { explain } from "../../../api/http.ts";
import { callAsPlayer, knownIdentity } from "../../../api/identity.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { setAddress } from "../../../base/history.ts";
import { t } from "../../../base/i18n.ts";
import { redraw } from "../../../base/navigation.ts";
import { followCode, whyCodeFailed } from "../../../parts/codes/follow.ts";
import { readCode } from "../../../parts/codes/read.ts";
import { linkCode } from "../../../parts/devices/link-code.ts";
import { playerName } from "../../../parts/names.ts";
import { nameForm } from "../../../parts/rename.ts";
import { codeInput, field } from "../../../ui/controls.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { faultLine } from "../../../ui/form.ts";
import type { LiveContest } from "../live.ts";
import { newPupilButton } from "./turns.ts";

export function openOtherBrowser(live: LiveContest, signal: AbortSignal): void {
  openDialog(
    t("homework-other-browser"),
    [h("p", {}, t("homework-other-browser-detail")), linkCode(pageAt.contest(live.code), signal)],
    signal,
  );
}

/** A link from the teacher has the code in its fragment. */
export function followPupilLink(live: LiveContest, signal: AbortSignal): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("pupil");
  if (code) openWaysBack(live, signal, code);
}

export function openWaysBack(live: LiveContest, signal: AbortSignal, given = ""): void {
  const input = Object.assign(codeInput(), { value: given });
  const fault = faultLine(input);
  const name = playerName(knownIdentity() ?? null);

  async function send(): Promise<void> {
    const code = readCode(input.value, "pupil");
    try {
      if (code.kind !== "pupil") return await followCode(code, signal, redraw);
      await callAsPlayer(apiAt.takeOver(live.code), { body: { code: code.code } });
      setAddress(location.pathname, { replace: true });
      dialog.close();
    } catch (error) {
      fault.show(code.kind === "pupil" ? explain(error) : whyCodeFailed(code, error));
    }
  }

  // On a shared tablet, the code must not add one pupil's progress to another's.
  const whose = live.you?.standing
    ? [
        h("p", {}, t("homework-code-adds", { name })),
        newPupilButton(t("homework-not-me", { name })),
      ]
    : [!given && h("p", {}, t("homework-started-elsewhere-detail"))];
  // This name replaces the pupil's in the teacher's lists, so a made-up one must not be accepted with one tap.
  const form = nameForm(send, {
    action: t("homework-continue"),
    name: live.you?.standing ? undefined : "",
  });
  const dialog = openDialog(
    t("homework-get-back"),
    [...whose, field(t("homework-code"), input), form, fault.element],
    signal,
  );
}
