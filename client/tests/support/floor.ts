/** What the oldest browsers lack, by MDN's tables. */

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";

const tables: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As in `build/floor.rs`. */
const FLOOR = { safari_ios: 15.4, chrome_android: 99, firefox_android: 98 } as const;

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(FLOOR).some(([browser, floor]) =>
    [support[browser as keyof typeof FLOOR] ?? []].flat().every(({ version_added, flags }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return Boolean(flags) || !(since <= floor);
    }),
  );
}

/** Globals such as `OffscreenCanvas`, and members such as `Array.toSorted`. */
export function newerScriptFeatures(): string[] {
  const owners = Object.entries({ ...tables.api, ...tables.javascript.builtins });
  return owners.flatMap(([owner, members]) => {
    if (owner === "__compat") return [];
    if (isTooNew(members as Identifier)) return [owner];
    return Object.entries(members)
      .filter(([, member]) => isTooNew(member))
      .map(([member]) => `${owner}.${member}`);
  });
}

/** Runs in the page, before its scripts. */
export function takeAway(features: string[]): void {
  for (const feature of features) {
    const [owner = "", member] = feature.split(".");
    const found = Object.getOwnPropertyDescriptor(window, owner)?.value;
    const remove = (holder: object | undefined, name: string) =>
      holder && Reflect.deleteProperty(holder, name);
    if (!member) remove(window, owner);
    else if (owner === "Window") remove(window, member);
    else if (member.endsWith("_static")) remove(found, member.replace("_static", ""));
    else for (const holder of [found, found?.prototype]) remove(holder, member);
  }
}

/** What a minified stylesheet uses, outside `@supports`, that the oldest browsers do not know. */
export function newerStyleFeatures(stylesheet: string): string[] {
  const sheet = stylesheet.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  const { properties, selectors, types, "at-rules": atRules } = tables.css;
  const lookUps: [RegExp, (name: string) => Identifier | undefined][] = [
    [/(?<=[{;])[a-z][a-z-]+(?=:)/g, (name) => properties?.[name]],
    [/(?<=:)[a-z][a-z-]+(?=[^{};]*\{)/g, (name) => selectors?.[name]],
    [/[a-z-]+(?=\()/g, (name) => types?.[name] ?? types?.color?.[name]],
    [/(?<=@)[a-z-]+/g, (name) => atRules?.[name]],
    [/&/g, () => selectors?.nesting],
    [/(?<=\d)[sld]v(h|w|min|max)/g, () => types?.length?.viewport_percentage_units_small],
    [/(?<=\d)cq[a-z]+/g, () => types?.length?.container_query_length_units],
  ];
  const found = lookUps.flatMap(([pattern, lookUp]) =>
    (sheet.match(pattern) ?? []).filter((name) => isTooNew(lookUp(name))),
  );
  return [...new Set(found)].sort();
}
