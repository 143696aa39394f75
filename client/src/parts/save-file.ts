import { h } from "../base/dom.ts";

/** For what a plain link could not fetch, since it takes a token. */
export function saveFile(name: string, type: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h("a", { href, download: name }).click();
  // Safari asks first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
