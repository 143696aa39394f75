import { explain, failedWith } from "../../api/http.ts";
import type { Invitation, InvitationList } from "../../api/types.ts";
import { apiAt, inFull } from "../../base/addresses.ts";
import { h, island } from "../../base/dom.ts";
import { formatMoment } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { perform } from "../../parts/moderation/controls.ts";
import { loopbackWarning, qrCode, shareLink } from "../../parts/share/link.ts";
import { field, segmented } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { faultLine, submitHandler } from "../../ui/form.ts";
import type { Desk, Tab } from "./desk.ts";
import { listCard, listRow, smallButton } from "./list.ts";

/** Null is for no limit. */
const USES = [1, 10, 50, 500, null];
const DAYS = [1, 7, 30, null];

export function invitationsTab(desk: Desk): Tab {
  const list = listCard(
    t("console-no-invitations"),
    ({ id }: Invitation) => id,
    (invitation) => row(invitation, desk),
  );
  return {
    content: [form(desk), list.element],
    async refresh() {
      list.draw(
        t("console-invitations"),
        (await desk.read<InvitationList>(apiAt.invitations)).invitations,
      );
    },
  };
}

function form(desk: Desk): HTMLElement {
  const limits: Record<"uses" | "days", number | null> = { uses: 1, days: 7 };
  const label = h("input", { class: "input", dir: "auto" });
  const fault = faultLine();
  const make = h("button", { class: "button primary" }, t("console-invite"));
  const choice = (limit: "uses" | "days", options: (number | null)[]) =>
    segmented({
      legend: t(`console-limit-${limit}`),
      options,
      value: limits[limit],
      label: (count) => count ?? t("console-no-limit"),
      onChange: (count) => Object.assign(limits, { [limit]: count }),
    });

  async function send(): Promise<void> {
    const { url } = await perform({ type: "invite", label: label.value, ...limits });
    fault.clear();
    label.value = "";
    if (url) share(url, desk);
    desk.refresh();
  }

  const onsubmit = submitHandler(make, send, (error) =>
    fault.show(failedWith(error, "bad_request") ? t("console-bad-label") : explain(error)),
  );
  return h(
    "form",
    { class: "card stack", onsubmit },
    choice("uses", USES),
    choice("days", DAYS),
    field(t("console-label"), label),
    fault.element,
    make,
  );
}

function row(
  { id, url, label, uses, max_uses, expires_at, created_at }: Invitation,
  desk: Desk,
): HTMLElement {
  const isExpired = expires_at !== null && new Date(expires_at) < new Date();
  const end =
    expires_at &&
    (isExpired ? t("console-expired") : t("console-until", { when: formatMoment(expires_at) }));
  const name = label ? island(label) : t("console-made-at", { when: formatMoment(created_at) });
  const used = max_uses
    ? t("console-used-of", { uses, most: max_uses })
    : t("console-used", { uses });
  const isGood = !isExpired && uses !== max_uses;
  const question = {
    title: t("console-act-on", { action: t("console-revoke"), name }),
    detail: t("console-revoke-detail"),
    action: t("console-revoke"),
  };
  return listRow(
    name,
    [used, end].filter(Boolean).join(" · "),
    isGood && smallButton(t("console-link"), () => share(url, desk)),
    smallButton(isGood ? t("console-revoke") : t("console-remove"), () =>
      desk.act({ type: "revoke_invitation", id }, isGood ? question : undefined),
    ),
  );
}

function share(path: string, { signal }: Desk): void {
  const url = inFull(path);
  openDialog(
    t("console-invitation"),
    [
      h("div", { class: "row center console-code" }, qrCode(url)),
      shareLink(url),
      loopbackWarning(),
    ],
    signal,
  );
}
