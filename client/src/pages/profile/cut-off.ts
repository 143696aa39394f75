/** Cutting another device off. The question lists what will end with it, and which ways in will stay. */

import { callAsPlayer } from "../../api/identity.ts";
import type { Device, DeviceList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h, island } from "../../base/dom.ts";
import { formatDate, formatMoment } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";
import { site } from "../../base/site.ts";
import { button } from "../../ui/buttons.ts";
import { toggle } from "../../ui/controls.ts";
import { confirmAction, openDialog } from "../../ui/dialog.ts";

/** `list` must have just been read. Resolves to whether the device was cut off. */
export async function cutOff(
  device: Device,
  list: DeviceList,
  signal: AbortSignal,
): Promise<boolean> {
  const linked = list.devices.filter(({ id }) => device.linked_devices.includes(id));
  const outcome = h("div", { class: "stack cut-off-outcome", "aria-live": "polite" });
  let keepsLinked = false;

  function draw(keeps: boolean): void {
    keepsLinked = keeps;
    render(outcome, keeps, () => describeOutcome(device, keeps ? [] : linked, list));
  }

  draw(false);
  const keep =
    linked.length > 0 && toggle(t("cut-off-keep-linked", { count: linked.length }), false, draw);
  const extra = h("div", { class: "stack" }, keep, outcome);
  const question = {
    title: t("cut-off-title", { label: device.label }),
    detail: t("cut-off-detail"),
    extra,
    action: t("cut-off-button"),
  };
  if (!(await confirmAction(question, signal))) return false;
  const query = { keep_linked: keepsLinked ? "true" : undefined };
  await callAsPlayer(apiAt.myDevice(device.id, query), { method: "DELETE" });
  return true;
}

/** `others` are the devices that go with `device`. */
function describeOutcome(device: Device, others: Device[], list: DeviceList): Child[] {
  const [gone, codeMadeAt] = [[device, ...others], list.recovery_code_created_at];
  const endsCode = gone.some(({ made_recovery_code }) => made_recovery_code);
  const endsAccount = gone.some(({ linked_account }) => linked_account);
  const provider = island(site.sign_on ?? "");
  return [
    listUnder(t("cut-off-ends"), [
      ...others.map(({ label, last_used_at }) =>
        t("cut-off-linked-device", { label, when: formatMoment(last_used_at) }),
      ),
      t("cut-off-link-codes", { devices: gone.length }),
      codeMadeAt && endsCode && t("cut-off-code-ends", { date: formatDate(codeMadeAt) }),
      list.signed_on && endsAccount && t("cut-off-account-ends", { provider }),
    ]),
    listUnder(t("cut-off-stays"), [
      codeMadeAt && !endsCode && t("cut-off-code-stays", { date: formatDate(codeMadeAt) }),
      list.signed_on && !endsAccount && t("cut-off-account-stays", { provider }),
    ]),
  ];
}

function listUnder(heading: string, lines: Child[]): Child {
  const items = lines.filter(Boolean).map((line) => h("li", {}, line));
  return items.length > 0 && h("div", {}, h("h3", {}, heading), h("ul", {}, ...items));
}

/** After a device has been cut off. `list` is what is left. */
export function offerNewCode(
  { label }: Device,
  { recovery_code_created_at: madeAt }: DeviceList,
  onWanted: () => void,
  signal: AbortSignal,
): void {
  const take = () => {
    dialog.close();
    onWanted();
  };
  const content = [
    h(
      "p",
      {},
      madeAt ? t("cut-off-code-stays", { date: formatDate(madeAt) }) : t("cut-off-no-code"),
    ),
    button("key", t("cut-off-new-code"), take, "button primary"),
    h("button", { class: "button", onclick: () => dialog.close() }, t("cut-off-not-now")),
  ];
  const dialog = openDialog(t("cut-off-done", { label }), content, signal);
}
