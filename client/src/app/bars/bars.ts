/** The bars between the header and the page. They have space of their own, so they cover nothing. */

import { h } from "../../base/dom.ts";
import { challengeBar } from "./challenge.ts";
import { noticeBar } from "./notice.ts";
import { seatBar } from "./seat.ts";

export function bars(): HTMLElement[] {
  const calls = h("div", { class: "bars" }, seatBar(), challengeBar());
  // Whatever cannot wait stays in view while the page scrolls.
  const follow = () => {
    const isPressing = calls.querySelector(".pressing:not([hidden])") !== null;
    calls.classList.toggle("sticky", isPressing);
    document.documentElement.style.scrollPaddingTop = `${isPressing ? calls.offsetHeight : 0}px`;
  };
  new MutationObserver(follow).observe(calls, {
    subtree: true,
    attributeFilter: ["hidden", "class"],
  });
  return [h("div", { class: "bars" }, noticeBar()), calls];
}
