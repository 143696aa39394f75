/** What surrounds every page. */

import { knownIdentity, watchIdentity } from "../api/identity.ts";
import { pageAt } from "../base/addresses.ts";
import { fill, h, island } from "../base/dom.ts";
import { languageTag, t, tWithNodes } from "../base/i18n.ts";
import { directionOf } from "../base/languages.ts";
import { onDraw } from "../base/navigation.ts";
import { theme } from "../base/preferences.ts";
import { render, setAttribute } from "../base/render.ts";
import { site } from "../base/site.ts";
import { preferencesButton } from "../parts/preferences.ts";
import { liveRegion } from "../ui/announce.ts";
import { avatar } from "../ui/avatar.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { tapShield } from "../ui/tap-shield.ts";
import { tileArt } from "../ui/theme/art.ts";
import { bars } from "./bars/bars.ts";

/** A longer name does not fit a phone on one line. */
const SHORT_NAME = 12;

/** Builds the shell, and returns the element that pages are drawn in. */
export function mountShell(): HTMLElement {
  const header = h("header", { class: "site-header" });
  const main = h("main", { tabIndex: -1 });
  const footer = h("footer", { class: "site-footer" });
  document.body.append(header, ...bars(), main, footer, liveRegion(), tapShield());

  applyTheme();
  theme.watch(applyTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
  const profile = h("a", { class: "profile-button", href: pageAt.ownProfile });
  const drawProfile = () => {
    setAttribute(profile, "title", t("app-profile"));
    setAttribute(profile, "aria-label", t("app-profile"));
    render(profile, knownIdentity() ?? null, (me) => [avatar(me)]);
  };
  watchIdentity(drawProfile);
  onDraw(() => {
    drawProfile();
    Object.assign(document.documentElement, {
      lang: languageTag(),
      dir: directionOf(languageTag()),
    });
    fill(header, logo(), navigation(), h("div", { class: "row" }, profile, preferencesButton()));
    fill(footer, credit(), externalLink(pageAt.apiDocs, t("app-api")));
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
  const picture = site.logo ? [h("img", { src: site.logo, alt: "" })] : [tileArt(0), tileArt(0)];
  const words = site.name ? island(site.name) : t("app-name");
  const name =
    site.name || words.length > SHORT_NAME ? h("span", { class: "logo-name" }, words) : words;
  return h("a", { class: "logo", href: pageAt.home }, ...picture, name);
}

function navigation(): HTMLElement {
  const tab = (href: string, name: IconName, label: string) =>
    h("a", { href, "aria-current": href === location.pathname && "page" }, icon(name), label);
  return h(
    "nav",
    { class: "site-nav", "aria-label": t("app-navigation") },
    tab(pageAt.home, "grid", t("app-play")),
    tab(pageAt.levels, "map", t("app-levels")),
    tab(pageAt.leaderboard(), "trophy", t("app-leaderboard")),
    tab(pageAt.guide, "help", t("app-how-to-play")),
  );
}

function credit(): HTMLElement {
  const source = externalLink("https://github.com/jdecked/twemoji", "Twemoji");
  const licence = externalLink("https://creativecommons.org/licenses/by/4.0/", "CC BY 4.0");
  return h("span", {}, ...tWithNodes("app-art-credit", { source, licence }));
}

function externalLink(href: string, label: string): HTMLElement {
  return h("a", { href, target: "_blank", rel: "noreferrer" }, label);
}
