/** What surrounds every page. */

import { watchIdentity } from "../api/identity.ts";
import { fill, h } from "../dom.ts";
import { locale } from "../i18n.ts";
import { theme } from "../preferences.ts";
import { onDraw } from "../router.ts";
import { tileArt } from "../theme/art.ts";
import { liveRegion } from "../ui/announce.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { profileButton } from "./profile-button.ts";
import { settingsButton } from "./settings.ts";
import { t } from "./text.ts";

/** Builds the shell, and returns the element that pages are drawn in. */
export function mountShell(): HTMLElement {
  const header = h("header", { class: "site-header" });
  const main = h("main", { tabIndex: -1 });
  const footer = h("footer", { class: "site-footer" });
  document.body.append(header, main, footer, liveRegion());

  applyTheme();
  theme.watch(applyTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
  watchIdentity(() => header.querySelector(".profile-button")?.replaceWith(profileButton()));
  onDraw(() => {
    document.documentElement.lang = locale();
    fill(
      header,
      logo(),
      navigation(),
      h("div", { class: "row" }, profileButton(), settingsButton()),
    );
    fill(footer, credit(), externalLink("/api/docs", t.api));
  });
  return main;
}

/** A phone's own bars take the colour of the sky too. */
function applyTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = theme.get();
  const sky = getComputedStyle(root).getPropertyValue("--sky");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
}

function logo(): HTMLElement {
  return h("a", { class: "logo", href: "/" }, tileArt(0), tileArt(0), t.name);
}

function navigation(): HTMLElement {
  const tab = (href: string, name: IconName, label: string) =>
    h("a", { href, "aria-current": href === location.pathname && "page" }, icon(name), label);
  return h(
    "nav",
    { class: "site-nav", "aria-label": t.navigation },
    tab("/", "grid", t.play),
    tab("/levels", "map", t.levels),
    tab("/leaderboard", "trophy", t.leaderboard),
    tab("/how-to-play", "help", t.howToPlay),
  );
}

function credit(): HTMLElement {
  return h(
    "span",
    {},
    t.artCredit,
    externalLink("https://github.com/jdecked/twemoji", "Twemoji"),
    " (",
    externalLink("https://creativecommons.org/licenses/by/4.0/", "CC BY 4.0"),
    ")",
  );
}

function externalLink(href: string, label: string): HTMLElement {
  return h("a", { href, target: "_blank", rel: "noreferrer" }, label);
}
