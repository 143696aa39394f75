import { explain } from "../api/http.ts";
import { h, topLayer } from "../base/dom.ts";
import { announce } from "./announce.ts";
import { type IconName, icon } from "./icons.ts";

const SHOWN_MS = 3200;

/** Shows and announces a short message in place of the last. It never takes a tap. */
export function toast(message: string, iconName?: IconName): void {
  document.querySelector(".toast")?.remove();
  const note = h(
    "div",
    { class: "toast", "aria-hidden": true },
    iconName && icon(iconName),
    message,
  );
  topLayer().append(note);
  setTimeout(() => note.remove(), SHOWN_MS);
  announce(message);
}

/** For an action whose failure leaves the page as it was: `action().catch(complain)`. */
export function complain(error: unknown): void {
  toast(explain(error), "warning");
}
