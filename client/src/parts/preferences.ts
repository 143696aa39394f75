import { h } from "../base/dom.ts";
import { languageTag, switchLanguage, t } from "../base/i18n.ts";
import { LANGUAGES } from "../base/languages.ts";
import { effectsOn, language, musicOn, THEMES, type Theme, theme } from "../base/preferences.ts";
import { iconButton } from "../ui/buttons.ts";
import { segmented, toggle } from "../ui/controls.ts";
import { openDialog } from "../ui/dialog.ts";
import { tileArt } from "../ui/theme/art.ts";
import { toast } from "../ui/toast.ts";

export function preferencesButton(): HTMLButtonElement {
  const button = iconButton("settings", t("preferences-title"), openPreferences);
  button.classList.add("settings-button");
  return button;
}

export function openPreferences(): HTMLDialogElement {
  const dialog = openDialog(t("preferences-title"), [
    segmented({
      legend: t("preferences-theme"),
      options: THEMES,
      value: theme.get(),
      label: themeSample,
      onChange: theme.set,
    }),
    toggle(t("preferences-effects"), effectsOn.get(), effectsOn.set),
    toggle(t("preferences-music"), musicOn.get(), musicOn.set),
    segmented({
      legend: t("preferences-language"),
      options: LANGUAGES,
      value: LANGUAGES.find(({ code }) => code === language.get()),
      label: ({ tag, name }) => h("span", { lang: tag, translate: "no" }, name),
      onChange: ({ code }) =>
        switchLanguage(code).then(
          () => code === language.get() && reopen(dialog),
          () => {
            reopen(dialog);
            toast(t("failure-offline"), "warning");
          },
        ),
    }),
  ]);
  return dialog;
}

/** Shows the dialog in the language that is now in use, unless the player has closed it. */
function reopen(dialog: HTMLDialogElement): void {
  if (!dialog.open) return;
  dialog.close();
  // The page was drawn again, so the dialog needs a new button to return focus to.
  for (const button of document.querySelectorAll<HTMLElement>(".settings-button")) button.focus();
  openPreferences().querySelector(`[lang=${languageTag()}]`)?.closest("label")?.control?.focus();
}

function themeSample(option: Theme): HTMLElement {
  const sample = h("span", { class: "theme-sample", "data-theme": option }, tileArt(0), tileArt(2));
  return h("span", { class: "theme-option" }, sample, t(`preferences-theme-${option}`));
}
