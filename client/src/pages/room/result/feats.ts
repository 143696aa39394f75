/** What makes a win more than an ordinary one. Each gilds the result's card, and pins a ribbon on it. */

import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { celebrate } from "../../../ui/celebrate.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import { ownStanding } from "./verdict.ts";

const ICONS = { perfect: "flame", best: "crown", chapter: "flag" } satisfies Record<
  string,
  IconName
>;

export type Award = (feat: keyof typeof ICONS) => void;

/** A feat can become known late. Its ribbon lies over the card's edge, so that nothing moves. */
export function feats(
  session: Session,
  isNews: boolean,
  signal: AbortSignal,
): { element: HTMLElement; award: Award } {
  const element = h("p", { class: "result-feats", "aria-live": "polite" });
  const award: Award = (feat) => {
    if (isNews && !element.hasChildNodes()) {
      playEffect("feat");
      celebrate(signal, "gold");
    }
    element.append(h("b", {}, icon(ICONS[feat], { solid: true }), t(`feat-${feat}`)));
  };
  const { time_ms = null } = ownStanding(session) ?? {};
  if (isPerfect(session)) award("perfect");
  if (time_ms !== null && time_ms < (session.bestBeforeMs ?? 0)) award("best");
  return { element, award };
}

/** The whole board in one combo, with no hint and no shuffle. */
function isPerfect(session: Session): boolean {
  const { me, traits } = session;
  if (!me || !traits.solo || !ownStanding(session)?.cleared) return false;
  return me.combo === me.links && me.hints_used + me.shuffles_used === 0;
}
