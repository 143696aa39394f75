/** What the teacher sees of homework, and does to it. */

import { callAsPlayer } from "../../../api/identity.ts";
import { apiAt, inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { show, type View } from "../../../base/render.ts";
import { linkCode } from "../../../parts/devices/link-code.ts";
import { loopbackWarning, shareLink } from "../../../parts/share/link.ts";
import { button } from "../../../ui/buttons.ts";
import { field } from "../../../ui/controls.ts";
import { confirmAction, openDialog } from "../../../ui/dialog.ts";
import { submitHandler } from "../../../ui/form.ts";
import { complain } from "../../../ui/toast.ts";
import { ask, type LiveContest } from "../live.ts";
import { againLink, lockSwitch } from "../organiser/controls.ts";
import { inviteButton } from "../organiser/invitation.ts";
import { rosterCard } from "../organiser/roster.ts";
import { reportCards } from "../report/cards.ts";
import { dueInput } from "../when.ts";

export function teacherCards(live: LiveContest, signal: AbortSignal): View[] {
  const roster = rosterCard(live, signal);
  const folded = h(
    "details",
    { class: "homework-roster" },
    h("summary", { class: "button" }, t("homework-roster")),
    roster.element,
  );
  return [
    sendCard(live, signal),
    reportCards(live, signal),
    controls(live, signal),
    { element: folded, draw: () => folded.open && roster.draw() },
  ];
}

/** Until somebody has begun, sending the link is all that there is to do. */
function sendCard(live: LiveContest, signal: AbortSignal): View {
  const element = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("homework-send")),
    shareLink(inFull(pageAt.contest(live.code))),
    inviteButton(live.code, signal),
    loopbackWarning(),
  );
  return {
    element,
    draw: () => show(element, !live.you?.report_digest && live.contest.phase !== "finished"),
  };
}

function controls(live: LiveContest, signal: AbortSignal): View {
  const { code } = live;
  const lock = lockSwitch(live);
  const asking = (what: "close" | "delete", act: () => unknown) => async () => {
    const title = t(`homework-${what}`);
    if (await confirmAction({ title, detail: t(`homework-${what}-detail`), action: title }, signal))
      act();
  };
  const remove = async () =>
    (await ask(apiAt.contest(code), { method: "DELETE" })) &&
    navigate(pageAt.home, { replace: true });
  const close = button(
    "lock",
    t("homework-close"),
    asking("close", () => ask(apiAt.contestStep(code, "end"))),
    "button quiet small",
  );
  const again = againLink(live);
  const invite = inviteButton(code, signal);
  return {
    element: h(
      "section",
      { class: "card stack contest-controls" },
      h("h2", {}, t("homework-controls")),
      again,
      button("calendar", t("homework-move"), () => openDueDate(live, signal)),
      invite,
      button("link", t("organiser-other-device"), () =>
        openDialog(
          t("organiser-other-device"),
          [h("p", {}, t("organiser-key-detail")), linkCode(pageAt.contest(code), signal)],
          signal,
        ),
      ),
      lock.element,
      close,
      button("trash", t("homework-delete"), asking("delete", remove), "button quiet small"),
    ),
    draw() {
      lock.draw();
      show(again, live.total > 0);
      // Until somebody has begun, the card for sending the link has this button.
      show(invite, Boolean(live.you?.report_digest) && live.contest.phase !== "finished");
      for (const part of [lock.element, close]) show(part, live.contest.phase !== "finished");
    },
  };
}

function openDueDate(live: LiveContest, signal: AbortSignal): void {
  const due = dueInput(live.contest.due_at);
  const save = h("button", { class: "button primary" }, t("set-save"));
  async function send(): Promise<void> {
    await callAsPlayer(apiAt.contest(live.code), {
      method: "PATCH",
      body: { due_at: due.instant() },
    });
    dialog.close();
  }
  const form = h(
    "form",
    { class: "stack", onsubmit: submitHandler(save, send, complain) },
    field(t("homework-due"), due.element),
    save,
  );
  const dialog = openDialog(t("homework-move"), [form], signal);
}
