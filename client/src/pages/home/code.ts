/**
 * The code of a room or a contest in whatever was typed or pasted: a link, a message with a link or a code in it, or a
 * code in any case and width, broken up in any way. What it names is for the server to say.
 */
export function codeIn(typed: string): string {
  const text = typed.normalize("NFKC").toUpperCase();
  // The last such part, since a site's own path may look like one.
  const linked = /\/[RC]\/(?!\S*\/[RC]\/)([A-Z\d-]+)/.exec(text)?.[1];
  const bare = (linked ?? text).replace(/[^A-Z\d]/g, "");
  // Codes have no vowels, which tells one from the words around it.
  return bare.length > 6 ? (/\b[B-DF-HJ-NP-TV-Z\d]{6}\b/.exec(linked ?? text)?.[0] ?? bare) : bare;
}
