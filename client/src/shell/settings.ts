import { h } from "../dom.ts";
import {
  effectsOn,
  LANGUAGES,
  language,
  musicOn,
  THEMES,
  type Theme,
  theme,
} from "../preferences.ts";
import { tileArt } from "../theme/art.ts";
import { iconButton, segmented, toggle } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { t } from "./text.ts";

/** Each in its own language, so that it can be found from the other. */
const LANGUAGE_NAMES = { en: "English", zh: "简体中文" };

export function settingsButton(): HTMLButtonElement {
  const button = iconButton("settings", t.settings, openSettings);
  button.classList.add("settings-button");
  return button;
}

export function openSettings(): HTMLDialogElement {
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
        openSettings().querySelector(`[lang=${option}]`)?.closest("label")?.control?.focus();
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
