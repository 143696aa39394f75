/** Preset things to say, which everyone reads in their own language. */

import type { Emote } from "../api/types.ts";
import { h } from "../dom.ts";
import { defineText } from "../i18n.ts";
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

export const emoteText = defineText<Record<Emote | "say", string>>({
  hello: { en: "Hello!", zh: "你好！" },
  good_luck: { en: "Good luck!", zh: "祝好运！" },
  wow: { en: "Wow!", zh: "厉害！" },
  oops: { en: "Oops!", zh: "哎呀！" },
  well_played: { en: "Well played!", zh: "打得好！" },
  thanks: { en: "Thanks!", zh: "谢谢！" },
  say: { en: "Say something", zh: "发表情" },
});

/** A button and the presets that it opens. They are not modal, so a game can go on behind them. */
export function emoteButton(onEmote: (emote: Emote) => void): HTMLElement {
  const preset = (emote: Emote) => {
    const onclick = () => {
      presets.hidePopover();
      onEmote(emote);
    };
    return h("button", { class: "button", onclick }, icon(ICONS[emote]), emoteText[emote]);
  };
  const emotes = Object.keys(ICONS) as Emote[];
  const presets = h("div", { class: "card emote-presets", popover: "auto" }, ...emotes.map(preset));
  const { say } = emoteText;
  const opener = h(
    "button",
    { class: "button round", title: say, "aria-label": say, popoverTargetElement: presets },
    icon("smile"),
  );
  return h("div", { class: "emote-button" }, opener, presets);
}

/** A speech bubble for a positioned box. It removes itself. */
export function emoteBubble(emote: Emote): HTMLElement {
  const bubble = h("span", { class: "emote-bubble" }, icon(ICONS[emote]), emoteText[emote]);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  return bubble;
}
