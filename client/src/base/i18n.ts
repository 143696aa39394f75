/** The wording, in the player's language. It is written in `locales/`: see `docs/translating.md`. */

import { assetAt } from "./addresses.ts";
import { findLanguage, inOwnRegion } from "./languages.ts";
import type { Messages } from "./messages.ts";
import { language } from "./preferences.ts";
import { store } from "./storage.ts";

/** A message, as `build/wording/browser.rs` compiles it. */
type Pattern = string | (string | Argument | Choice)[];
interface Argument {
  name: string;
}
interface Choice extends Argument {
  /** Each key is a number or a plural category. */
  variants: [key: string, Pattern][];
  /** The index of the variant to use when no key matches. */
  fallback: number;
}
type Catalogue = Record<string, Pattern>;

type Id = keyof Messages;
/** The ids of the messages that have no arguments. */
type PlainId = keyof { [Key in Id as unknown extends Messages[Key] ? Key : never]: unknown };
/** If `Key` may be one of several ids, this has the arguments of them all. */
type Arguments<Key extends Id> = (Key extends Id ? (all: Messages[Key]) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The texts of the home page and the room, and those of all other pages. */
const PARTS = ["main", "pages"] as const;

let catalogue: Catalogue = {};
let hasPageWording = false;
/** The code of the language that was asked for last. A slower, earlier answer must not replace it. */
let wanted: string | undefined;
/** By language tag. They are kept, since the clock's texts are made many times a second. */
const conventionsByTag = new Map<string, Conventions>();

interface Conventions {
  locale: string;
  numbers: Intl.NumberFormat;
  plurals: Intl.PluralRules;
}

/** A message in the language in use. Call it when drawing, and not when a module loads. */
export function t(id: PlainId): string;
export function t<Key extends Id>(
  id: Key,
  values: unknown extends Arguments<Key> ? never : Arguments<Key>,
): string;
export function t(id: Id, values?: unknown): string {
  return format(catalogue[id] ?? id, Object(values)).join("");
}

/** Joins sentences as the language does: Chinese has no space between them. Falsy ones are skipped. */
export function paragraph(sentences: (string | false | undefined)[]): string {
  const [opening = "", ...rest] = sentences.flatMap((sentence) => sentence || []);
  return rest.reduce((first, second) => t("ui-two-sentences", { first, second }), opening);
}

/** For an id that is made from data, which the types cannot vouch for. */
export function hasMessage(id: string): boolean {
  return id in catalogue;
}

/** As `t`, for a sentence that has elements in it, such as links. */
export function tWithNodes<Key extends Id>(
  id: Key,
  values: { [Name in keyof Messages[Key]]: Messages[Key][Name] | Node },
): (string | Node)[] {
  const parts = format(catalogue[id] ?? id, values);
  return parts.map((part) => (part instanceof Node ? part : String(part)));
}

function format(pattern: Pattern, values: Record<string, unknown>): unknown[] {
  if (typeof pattern === "string") return [pattern];
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const value = values[part.name];
    if ("variants" in part) return format(choose(part, Number(value)), values);
    return typeof value === "number" ? numberFormat().format(value) : value;
  });
}

function conventions(): Conventions {
  const tag = languageTag();
  let known = conventionsByTag.get(tag);
  if (!known) {
    const locale = inOwnRegion(tag);
    // Plurals go by the catalogue's own tag: Portugal's rules do not fit Brazil's wording.
    known = { locale, numbers: new Intl.NumberFormat(locale), plurals: new Intl.PluralRules(tag) };
    conventionsByTag.set(tag, known);
  }
  return known;
}

export function numberFormat(): Intl.NumberFormat {
  return conventions().numbers;
}

function choose({ variants, fallback }: Choice, number: number): Pattern {
  const category = conventions().plurals.select(number);
  const match = variants.find(([key]) => key === category || Number(key) === number);
  return (match ?? variants[fallback])?.[1] ?? "";
}

/** The language in use, in the browser's region, for `Intl`. */
export function locale(): string {
  return conventions().locale;
}

/** The language in use, as a BCP 47 tag. */
export function languageTag(): string {
  return findLanguage(language.get())?.tag ?? "en";
}

/** Fetches the wording of the player's language. No page can be drawn before that. */
export async function loadLanguage(): Promise<void> {
  catalogue = await catalogueIn(await fetchCatalogue(language.get(), "main"));
}

/** Fetches the wording of the pages that are loaded on demand, unless it is here already. */
export async function loadPageWording(): Promise<void> {
  if (hasPageWording) return;
  const fetched = await catalogueIn(await fetchCatalogue(language.get(), "pages"));
  // A switch to another language meanwhile has brought all of its wording.
  if (!hasPageWording) Object.assign(catalogue, fetched);
  hasPageWording = true;
}

/** Fetches another language's wording, and draws the page in it. If it rejects, nothing has changed. */
export async function switchLanguage(code: string): Promise<void> {
  wanted = code;
  if (code === language.get()) return;
  const responses = await Promise.all(PARTS.map((part) => fetchCatalogue(code, part)));
  if (responses.some(({ status }) => status === 404)) {
    // The server has been upgraded, and no longer has this version's files.
    store("language", code);
    return location.reload();
  }
  const fetched = await Promise.all(responses.map(catalogueIn));
  if (wanted !== code) return;
  catalogue = Object.assign({}, ...fetched);
  hasPageWording = true;
  language.set(code);
}

/** It is data and not a module, because a browser never tries a failed `import()` again. */
function fetchCatalogue(code: string, part: (typeof PARTS)[number]): Promise<Response> {
  return fetch(assetAt(`locales/${code}.${part}.json`));
}

function catalogueIn(response: Response): Promise<Catalogue> {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}
