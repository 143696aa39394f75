/** How a player has done against another, in the same words on every page. */

import { challengeAtStake } from "../../api/challenges.ts";
import { callAsVisitor, knownIdentity } from "../../api/identity.ts";
import { MODES } from "../../api/modes.ts";
import type { HeadToHead, Player, Rival, Settings } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { avatar } from "../../ui/avatar.ts";
import { hasProfile, playerName } from "../names.ts";

/** Empty if they have never played. */
export function recordText({ won, lost, drawn, together }: HeadToHead): string {
  if (won + lost + drawn === 0)
    return together > 0 ? t("rivals-together", { games: together }) : "";
  return t(won > lost ? "rivals-lead" : won < lost ? "rivals-trail" : "rivals-level", {
    won,
    lost,
  });
}

/** Undefined for the player themselves, for anyone without a profile, and if the server does not say. */
export async function fetchRival(
  other: Player | null,
  signal?: AbortSignal,
): Promise<Rival | undefined> {
  const me = knownIdentity();
  if (!me || !other || !hasProfile(other) || other.id === me.id) return undefined;
  return callAsVisitor<Rival>(apiAt.myRival(other.id), { signal }).catch(() => undefined);
}

export function hereBadge(): HTMLElement {
  return h("span", { class: "rival-here" }, t("rivals-here"));
}

/** A row of a `row-list`. */
export function rivalRow(
  player: Player | null,
  detail: Child[],
  action: Child,
  href?: string,
): HTMLElement {
  const name = h("a", { class: "truncate", href }, playerName(player));
  const words = h("div", {}, name, h("small", { class: "row muted" }, ...detail));
  return h("li", { class: "row" }, avatar(player), words, action);
}

/** For a question before a game is given up: what that costs, if it is the answer to a challenge. */
export function lossWarning(settings: Settings): string | undefined {
  const challenge = MODES[settings.mode].clock ? challengeAtStake(settings) : undefined;
  return challenge && t("rivals-counts-as-loss", { name: playerName(challenge.challenger) });
}
