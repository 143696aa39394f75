import { h } from "../base/dom.ts";
import { defineText } from "../base/i18n.ts";
import { show, write } from "../base/render.ts";
import { announce } from "../ui/announce.ts";
import { icon } from "../ui/icons.ts";

const t = defineText({
  reconnecting: { en: "Connection lost. Reconnecting…", zh: "连接中断，正在重连…" },
  offline: { en: "You’re offline. Waiting for the network…", zh: "网络已断开，等待恢复…" },
  back: { en: "Connected again", zh: "已重新连接" },
});

/** Lies over a page whose socket is down. */
export function offlineBanner(): { element: HTMLElement; setShown(shown: boolean): void } {
  const words = h("span");
  const element = h("p", { class: "offline-banner", hidden: true }, icon("unplugged"), words);
  return {
    element,
    setShown(shown) {
      const trouble = navigator.onLine ? t.reconnecting : t.offline;
      write(words, trouble);
      if (element.hidden === shown) announce(shown ? trouble : t.back);
      show(element, shown);
    },
  };
}
