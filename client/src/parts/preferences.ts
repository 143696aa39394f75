import { h } from "../base/dom.ts";
import { defineText } from "../base/i18n.ts";
import {
  effectsOn,
  LANGUAGES,
  language,
  musicOn,
  THEMES,
  type Theme,
  theme,
} from "../base/preferences.ts";
import { iconButton } from "../ui/buttons.ts";
import { segmented, toggle } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { tileArt } from "../ui/theme/art.ts";

const t = defineText({
  settings: { en: "Settings", zh: "设置" },
  theme: { en: "Theme", zh: "主题" },
  pets: { en: "Pets", zh: "宠物" },
  fruit: { en: "Fruit", zh: "果蔬" },
  crystal: { en: "Crystal", zh: "水晶" },
  language: { en: "Language", zh: "语言" },
  effects: { en: "Sound effects", zh: "音效" },
  music: { en: "Music", zh: "背景音乐" },
});

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: "English", zh: "简体中文" };

export function preferencesButton(): HTMLButtonElement {
  const button = iconButton("settings", t.settings, openPreferences);
  button.classList.add("settings-button");
  return button;
}

export function openPreferences(): HTMLDialogElement {
  const dialog = openDialog(t.settings, [
    segmented({
      legend: t.theme,
      options: THEMES,
      value: theme.get(),
      label: themeSample,
      onChange: theme.set,
    }),
    segmented({
      legend: t.language,
      options: LANGUAGES,
      value: language.get(),
      label: (option) => h("span", { lang: option, translate: "no" }, LANGUAGE_NAMES[option]),
      onChange(option) {
        dialog.close();
        language.set(option);
        // The page was drawn again, so the dialog needs a new button to return focus to.
        for (const button of document.querySelectorAll<HTMLElement>(".settings-button"))
          button.focus();
        openPreferences().querySelector(`[lang=${option}]`)?.closest("label")?.control?.focus();
      },
    }),
    toggle(t.effects, effectsOn.get(), effectsOn.set),
    toggle(t.music, musicOn.get(), musicOn.set),
  ]);
  return dialog;
}

function themeSample(option: Theme): HTMLElement {
  const sample = h("span", { class: "theme-sample", "data-theme": option }, tileArt(0), tileArt(2));
  return h("span", { class: "theme-option" }, sample, t[option]);
}

/** For a menu. */
export function preferencesLabel(): string {
  return t.settings;
}
