/** What a page, or a part of one, shows in place of its content. */

import { pageAt } from "../base/addresses.ts";
import { type Child, h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { icon } from "./icons.ts";
import { tileArt } from "./theme/art.ts";

interface Notice {
  title: string;
  detail?: string;
  action?: Child;
  /** `h1` when the notice is the whole page. */
  level?: "h1" | "h2";
}

export function loadingState(label = t("ui-loading")): HTMLElement {
  return h("div", { class: "state loading", role: "status" }, tiles(0, 1, 2), h("p", {}, label));
}

/** Nothing here yet, or nothing any more. */
export function emptyState({ title, detail, action, level = "h2" }: Notice): HTMLElement {
  return h(
    "div",
    { class: "state" },
    tiles(3, 4),
    h(level, {}, title),
    detail && h("p", {}, detail),
    action,
  );
}

export function errorState({ retry, ...notice }: Partial<Notice> & { retry(): void }): HTMLElement {
  const action = h(
    "button",
    { class: "button primary", onclick: retry },
    icon("retry"),
    t("ui-retry"),
  );
  const state = emptyState({ title: t("ui-error-title"), action, ...notice });
  state.setAttribute("role", "alert");
  return state;
}

/** A whole page for something that does not exist. */
export function notFoundState(
  title = t("ui-not-found-title"),
  detail = t("ui-not-found-detail"),
): HTMLElement {
  const action = h("a", { class: "button primary", href: pageAt.home }, icon("home"), t("ui-home"));
  return emptyState({ title, detail, action, level: "h1" });
}

function tiles(...faces: number[]): HTMLElement {
  return h("div", { class: "state-tiles" }, ...faces.map(tileArt));
}
