/** The languages of `locales/languages.txt`, which every page lists in a `<meta>`. */

interface Language {
  /** Names its catalogue, and is what the browser remembers as the player's choice. */
  code: string;
  /** The BCP 47 tag, for `Intl` and the `lang` attribute. */
  tag: string;
  /** In the language itself, so that its readers can find it from any other. */
  name: string;
  /** The tags that choose it, in lower case. */
  aliases: string[];
}

const WITH_REGION = /^[a-z]{2,3}(?:-[a-z]{4})?-([a-z]{2}|\d{3})\b/i;

// Tests of pure functions load this with no document.
const meta = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=languages]");

export const LANGUAGES: readonly Language[] = JSON.parse(meta?.content ?? "[]");

/** The code of the first language in the browser's list that the game has, or else of English. */
export function browserLanguage(): string {
  const known = globalThis.navigator?.languages?.map(findLanguage).find(Boolean);
  return known?.code ?? "en";
}

/** As in RFC 4647's lookup, the tag is shortened until it matches. The server does the same. */
export function findLanguage(tag: string): Language | undefined {
  const exact = LANGUAGES.find(({ aliases }) => aliases.includes(tag.toLowerCase()));
  const end = tag.lastIndexOf("-");
  return exact ?? (end > 0 ? findLanguage(tag.slice(0, end)) : undefined);
}

export function directionOf(tag: string): "ltr" | "rtl" {
  return /^(ar|fa|he|ur)\b/.test(tag) ? "rtl" : "ltr";
}

/**
 * `tag` in the browser's region, for dates and numbers. A region that the browser gives for that very language
 * comes first. Digits stay Western, as on the game's clocks and codes.
 */
export function inOwnRegion(tag: string): string {
  const { language } = new Intl.Locale(tag);
  const wellFormed = (globalThis.navigator?.languages ?? []).filter((own) => WITH_REGION.test(own));
  const own = wellFormed.find((own) => own.startsWith(`${language}-`)) ?? wellFormed[0];
  const region = WITH_REGION.exec(own ?? "")?.[1];
  return String(new Intl.Locale(tag, { region, numberingSystem: "latn" }));
}
