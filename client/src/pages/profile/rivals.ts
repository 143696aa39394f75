/** On another's profile, how the two of you stand; on your own, who may see and challenge you. */

import { watchChallenges } from "../../api/challenges.ts";
import { callAsPlayer } from "../../api/identity.ts";
import type { Player, Rival, RivalList } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { type Child, fill, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { redraw } from "../../base/navigation.ts";
import { rivalsOnHome } from "../../base/preferences.ts";
import { show } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { openChallenge } from "../../parts/rivals/challenge-dialog.ts";
import { hereBadge, recordText, rivalRow } from "../../parts/rivals/record.ts";
import { sentRunList } from "../../parts/rivals/sent-runs.ts";
import { button } from "../../ui/buttons.ts";
import { toggle } from "../../ui/controls.ts";
import { confirmAction } from "../../ui/dialog.ts";
import { complain } from "../../ui/toast.ts";

function setBlocked({ id }: Player, blocked: boolean): Promise<unknown> {
  return callAsPlayer(apiAt.myRival(id), { method: "PATCH", body: { blocked } });
}

/** Nothing for a stranger, who can neither be challenged nor challenge. */
export function rivalCard(rival: Rival | undefined, signal: AbortSignal): Child {
  if (!rival || !(rival.blocked || recordText(rival.record))) return undefined;
  const { player, record, here, blocked } = rival;
  const block = async () => {
    const question = {
      title: t("account-block-title", { name: playerName(player) }),
      detail: t("account-block-detail"),
      action: t("account-block"),
    };
    if (await confirmAction(question, signal)) setBlocked(player, true).then(redraw, complain);
  };
  const actions = blocked
    ? [button("undo", t("account-unblock"), () => setBlocked(player, false).then(redraw, complain))]
    : [
        button(
          "swords",
          t("rivals-challenge"),
          () => openChallenge(rival, signal),
          "button primary",
        ),
        button("block", t("account-block"), block, "button quiet"),
      ];
  const together = record.together > 0 && t("rivals-together", { games: record.together });
  const tally = [
    t("account-tally", { won: record.won, drawn: record.drawn, lost: record.lost }),
    together,
  ]
    .filter(Boolean)
    .join(" · ");
  return h(
    "section",
    { class: "card row wrap spread" },
    h(
      "div",
      {},
      h("h2", {}, blocked ? t("account-is-blocked") : recordText(record)),
      h("p", { class: "row wrap muted" }, tally, here && !blocked && hereBadge()),
    ),
    h("div", { class: "row" }, ...actions),
  );
}

export function rivalChoices(signal: AbortSignal): HTMLElement {
  const element = h("section", { class: "card stack", hidden: true });

  function blockedRow(player: Player): HTMLElement {
    const unblock = () => setBlocked(player, false).then(() => row.remove(), complain);
    const action = h("button", { class: "button small", onclick: unblock }, t("account-unblock"));
    const row = rivalRow(player, [t("account-is-blocked")], action, pageAt.profile(player.id));
    return row;
  }

  function draw({ visible, blocked }: Omit<RivalList, "rivals">): void {
    const setVisible = (visible: boolean) =>
      callAsPlayer(apiAt.myRivals, { method: "PATCH", body: { visible } }).catch((error) => {
        complain(error);
        // The switch must not say what is not so.
        draw({ visible: !visible, blocked });
      });
    fill(
      element,
      h("h2", {}, t("account-rivals")),
      h(
        "div",
        {},
        toggle(t("account-show-me"), visible, setVisible),
        toggle(t("account-list-them"), rivalsOnHome.get(), rivalsOnHome.set),
      ),
      h("ul", { class: "row-list" }, ...blocked.map(blockedRow)),
    );
    show(element, true);
  }

  // The card of devices reports a lost connection.
  callAsPlayer<RivalList>(apiAt.myRivals, { signal }).then(draw, () => {});
  return element;
}

/** With no run sent, it takes no room. */
export function sentRunsCard(signal: AbortSignal): HTMLElement {
  const list = sentRunList();
  const element = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("rivals-sent-runs")),
    list.element,
  );
  const draw = () => {
    list.draw();
    show(element, list.element.hasChildNodes());
  };
  watchChallenges(draw, signal);
  draw();
  return element;
}
