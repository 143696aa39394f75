/** Reading a word aloud, where the browser has a voice for it. */

import type { Content, SetPair } from "../../api/types.ts";
import type { Child } from "../../base/dom.ts";
import { languageTag, t } from "../../base/i18n.ts";
import { iconButton } from "../../ui/buttons.ts";

/** A set does not say what language it is in, so the script has to tell. */
const LANGUAGES: [RegExp, string][] = [
  [/[\u3040-\u30ff]/, "ja"],
  [/[\uac00-\ud7af]/, "ko"],
  [/[\u3400-\u9fff]/, "zh"],
  [/[\u0e00-\u0e7f]/, "th"],
  [/[\u0900-\u097f]/, "hi"],
  [/[\u0600-\u06ff]/, "ar"],
  [/[\u0590-\u05ff]/, "he"],
  [/[\u0400-\u04ff]/, "ru"],
  [/[\u0370-\u03ff]/, "el"],
  [/^[ -~’…]*[a-z][ -~’…]*$/i, "en"],
];

function voices(): SpeechSynthesisVoice[] {
  return "speechSynthesis" in window ? speechSynthesis.getVoices() : [];
}

/** Voices can arrive after the page has been drawn. */
export function watchVoices(listener: () => void, signal: AbortSignal): void {
  if ("speechSynthesis" in window)
    speechSynthesis.addEventListener?.("voiceschanged", listener, { signal });
}

function voiceFor(text: string, pairs: SetPair[]): SpeechSynthesisVoice | undefined {
  const languageOf = (words: string) => LANGUAGES.find(([script]) => script.test(words))?.[1];
  // Sums are read in the player's own language.
  let language = /\p{L}/u.test(text) ? languageOf(text) : languageTag().slice(0, 2);
  // A Japanese word can be all in Chinese characters.
  if (language === "zh" && languageOf(JSON.stringify(pairs)) === "ja") language = "ja";
  const fitting = voices().filter(({ lang }) => language && lang.startsWith(language));
  const isStandard = ({ lang }: SpeechSynthesisVoice) => /CN|US|GB/.test(lang);
  const local = fitting.filter(({ localService }) => localService);
  return local.find(isStandard) ?? local[0] ?? fitting[0];
}

/** `pairs` are others of the same set. */
export function speak(content: Content | undefined, pairs: SetPair[]): void {
  const text = content && "text" in content ? content.text : "";
  const voice = text ? voiceFor(text, pairs) : undefined;
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

/** Nothing for a picture, or without a voice. */
export function speakButton(content: Content, pairs: SetPair[]): Child {
  if (!("text" in content) || !voiceFor(content.text, pairs)) return undefined;
  return iconButton("speaker", t("set-read-aloud", { word: content.text }), () =>
    speak(content, pairs),
  );
}

export function hasVoices(): boolean {
  return voices().length > 0;
}
