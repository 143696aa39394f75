/** The languages of `locales/languages.txt`, which every page lists in a `<meta>`. */

export interface Language {
  /** Names its catalogue, and is what the browser remembers as the player's choice. */
  code: string;
  /** The BCP 47 tag, for `Intl` and the `lang` attribute. */
  tag: string;
  /** In the language itself, so that its readers can find it from any other. */
  name: string;
  /** The tags that choose it, in lower case. */
  aliases: string[];
}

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
