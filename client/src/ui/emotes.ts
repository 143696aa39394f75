/** Preset things to say, which everyone reads in their own language. */

import type { Emote } from "../api/types.ts";
import { h } from "../base/dom.ts";
import { t } from "../base/i18n.ts";
import { keyOf } from "../base/keys.ts";
import { setAttribute, show } from "../base/render.ts";
import { iconButton } from "./buttons.ts";
import { type IconName, icon } from "./icons.ts";

const SHOWN_MS = 2800;

const ICONS: Record<Emote, IconName> = {
  hello: "smile",
  good_luck: "star",
  wow: "bolt",
  oops: "warning",
  well_played: "trophy",
  thanks: "heart",
};

/** A button and the presets that it opens. They are not modal, so a game can go on behind them. */
export function emoteButton(onEmote: (emote: Emote) => void): HTMLElement {
  const preset = (emote: Emote) => {
    const onclick = () => {
      close();
      onEmote(emote);
    };
    return h("button", { class: "button", onclick }, icon(ICONS[emote]), t(`emote-${emote}`));
  };
  const emotes = Object.keys(ICONS) as Emote[];
  const presets = h("div", { class: "card emote-presets", hidden: true }, ...emotes.map(preset));
  const opener = iconButton("smile", t("emote-say"), () => (presets.hidden ? open() : close()));
  const element = h("div", { class: "emote-button" }, opener, presets);
  const onPress = ({ target }: Event) => element.contains(target as Node) || close();
  const onKey = (event: KeyboardEvent) => keyOf(event) === "Escape" && close();

  function open(): void {
    setOpen(true);
    addEventListener("pointerdown", onPress);
    addEventListener("keydown", onKey);
  }

  function close(): void {
    if (presets.contains(document.activeElement)) opener.focus();
    setOpen(false);
    removeEventListener("pointerdown", onPress);
    removeEventListener("keydown", onKey);
  }

  function setOpen(isOpen: boolean): void {
    show(presets, isOpen);
    setAttribute(opener, "aria-expanded", isOpen);
  }

  setOpen(false);
  return element;
}

/** Puts a speech bubble in a positioned box for a moment, in place of any that is there. */
export function showEmote(box: Element | undefined, emote: Emote): void {
  const bubble = h("span", { class: "emote-bubble" }, icon(ICONS[emote]), t(`emote-${emote}`));
  box?.querySelector(".emote-bubble")?.remove();
  box?.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
}
