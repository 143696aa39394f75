/** Sign-on accounts that are kept out, by the player whom they were linked to. */

import type { Ban, BanList } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { formatDate } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { banNumber } from "../../parts/moderation/ban-number.ts";
import { playerName } from "../../parts/names.ts";
import type { Desk } from "./desk.ts";
import { listCard, listRow, smallButton } from "./list.ts";

/** It is hidden while it has nothing to list. */
export function bansCard(desk: Desk) {
  const card = listCard(
    "",
    ({ player_id }: Ban) => player_id,
    (ban) => row(ban, desk),
  );
  return {
    element: card.element,
    read: () => desk.read<BanList>(apiAt.bans),
    /** A search narrows it to a ban's number, or a player's id. */
    draw({ bans }: BanList, sought: string): number {
      const start = sought.normalize("NFKC").toLowerCase();
      const listed = bans.filter(({ player_id }) => player_id.startsWith(start));
      card.draw(t("console-bans"), listed);
      show(card.element, listed.length > 0);
      return listed.length;
    },
  };
}

function row({ player_id: id, name, accounts, erased_at }: Ban, desk: Desk): HTMLElement {
  const title = t("console-ban", { number: banNumber(id) });
  const whose = erased_at
    ? t("console-erased-on", { date: formatDate(erased_at) })
    : playerName({ id, name: name ?? "" });
  const question = {
    title: t("console-act-on", { action: t("console-lift-ban"), name: banNumber(id) }),
    detail: erased_at ? t("console-lift-erased-detail") : t("console-lift-detail"),
    action: t("console-lift-ban"),
    isSafe: true,
  };
  return listRow(
    title,
    `${whose} · ${t("console-accounts", { count: accounts })}`,
    smallButton(t("console-lift-ban"), () => desk.act({ type: "reinstate_player", id }, question)),
  );
}
