import { explain } from "../../api/http.ts";
import { callAsPlayer } from "../../api/identity.ts";
import type { NewCode } from "../../api/types.ts";
import { apiAt, inFull } from "../../base/addresses.ts";
import { fill, h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { every, write } from "../../base/render.ts";
import { button } from "../../ui/buttons.ts";
import { loadingState } from "../../ui/states.ts";
import { qrCode, shareLink } from "../share/link.ts";

/** A new link code: to type, to scan and to send. The page at `path` must call `followCarriedLink`. */
export function linkCode(path: string, signal: AbortSignal): HTMLElement {
  const element = h("div", { class: "stack link-code" });
  const left = h("small", { class: "muted" });
  let expiresAt: number | undefined;

  function offerAnother(why: string): void {
    expiresAt = undefined;
    fill(
      element,
      h("p", { role: "alert" }, why),
      button("retry", t("devices-new-code"), make, "button gold"),
    );
  }

  function show({ code, expires_in_ms }: NewCode): void {
    const url = `${inFull(path)}#${new URLSearchParams({ code })}`;
    const typed = h("strong", { class: "secret-code number", translate: "no" }, code);
    fill(element, h("div", { class: "row" }, qrCode(url), h("p", {}, typed, left)), shareLink(url));
    expiresAt = Date.now() + (expires_in_ms ?? 0);
    countDown();
  }

  function countDown(): void {
    if (expiresAt === undefined) return;
    if (expiresAt > Date.now())
      write(left, t("devices-good-for", { time: formatClock(expiresAt - Date.now()) }));
    else offerAnother(t("devices-expired"));
  }

  function make(): void {
    fill(element, loadingState());
    callAsPlayer<NewCode>(apiAt.myLinkCodes, { method: "POST", signal }).then(show, (error) =>
      offerAnother(explain(error)),
    );
  }

  every(1000, countDown, signal);
  make();
  return element;
}
