import { readdirSync } from "node:fs";
import { parse } from "node:path";

/** Read from `art/`, so that a new theme is tested without being listed here. */
export const THEMES = readdirSync(new URL("../../art", import.meta.url)).map(
  (file) => parse(file).name,
);
