import { watchQueue } from "../api/queue.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { show, write } from "../base/render.ts";
import { announce } from "../ui/announce.ts";
import { icon } from "../ui/icons.ts";

/** Lies over a page whose socket is down. */
export function offlineBanner(): { element: HTMLElement; setShown(shown: boolean): void } {
  const words = h("span");
  const element = h("p", { class: "offline-banner", hidden: true }, icon("unplugged"), words);
  return {
    element,
    setShown(shown) {
      const trouble = navigator.onLine ? t("connection-reconnecting") : t("connection-offline");
      write(words, trouble);
      if (element.hidden === shown) announce(shown ? trouble : t("connection-back"));
      show(element, shown);
    },
  };
}

/** Lays a banner over any page that waits for a busy server to let the player in. */
export function showWaitsAtTheDoor(): void {
  let banner: HTMLElement | undefined;
  watchQueue((isWaiting) => {
    if (isWaiting === Boolean(banner)) return;
    banner?.remove();
    banner = undefined;
    if (!isWaiting) return;
    banner = h("p", { class: "offline-banner" }, icon("people"), t("ui-waiting-in-line"));
    (document.querySelector("dialog[open]") ?? document.querySelector("main"))?.append(banner);
    announce(t("ui-waiting-in-line"));
  });
}
