import { type Language, language } from "./preferences.ts";

/**
 * A feature's wording. An entry is a string, or a function that makes one, in every language;
 * reading it gives the language in use, so read it when drawing and not when a module loads.
 */
export function defineText<T>(
  entries: { [Key in keyof T]: { en: T[Key] } & Record<Language, NoInfer<T[Key]>> },
): Readonly<T> {
  const text = {} as T;
  for (const key in entries) {
    Object.defineProperty(text, key, { get: () => entries[key][language.get()] });
  }
  return text;
}

/** The language in use as a BCP 47 tag, for `Intl` and the `lang` attribute. */
export function locale(): string {
  return { en: "en", zh: "zh-Hans" }[language.get()];
}
