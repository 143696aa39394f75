/** The admins' notice, above every page until the player hides it. A game has it in its menu. */

import { bulletin, watchBulletin } from "../../api/bulletin.ts";
import { h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { onDraw } from "../../base/navigation.ts";
import { render, setAttribute, show } from "../../base/render.ts";
import { recall, store } from "../../base/storage.ts";
import { announce } from "../../ui/announce.ts";
import { dismissButton } from "../../ui/buttons.ts";
import { icon } from "../../ui/icons.ts";
import { isPlaying } from "../../ui/make-way.ts";

const HIDDEN = "hidden-notice";

export function noticeBar(): HTMLElement {
  const element = h("aside", { class: "notice-bar row", hidden: true });
  let told = bulletin().notice;

  function draw(): void {
    const notice = unread();
    show(element, notice !== null);
    setAttribute(element, "aria-label", t("app-notice"));
    render(element, { notice, hide: t("app-hide-notice") }, ({ hide }) => [
      icon("megaphone"),
      h("p", { dir: "auto" }, notice),
      dismissButton(hide, () => {
        store(HIDDEN, notice);
        draw();
      }),
    ]);
  }

  watchBulletin(() => {
    // The same words may be put up again another day.
    if (!bulletin().notice) store(HIDDEN, null);
    const notice = unread();
    if (notice && notice !== told && !isPlaying()) announce(notice);
    told = notice;
    draw();
  });
  onDraw(draw);
  return element;
}

function unread(): string | null {
  const { notice } = bulletin();
  return notice === recall(HIDDEN) ? null : notice;
}
