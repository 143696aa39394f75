/** Text that is too long for a tile on a phone. */

/** Three lines of the smallest text, less what wrapping wastes. */
const WIDEST = 38;

export function isTooLong(text: string): boolean {
  return widthOfText(text) > WIDEST;
}

/** As many whole meanings as fit; or else as many words, or characters, with an ellipsis. */
export function shorten(text: string): string {
  if (!isTooLong(text)) return text;
  let start = "";
  for (const letter of text.match(/\P{M}\p{M}*/gu) ?? []) {
    if (isTooLong(`${start}${letter}…`)) break;
    start += letter;
  }
  const meanings = /^(.*[^\d])[;；,，、]/.exec(start)?.[1];
  const isBalanced = (part: string) => part.split(/[(（[]/).length === part.split(/[)）\]]/).length;
  if (meanings && isBalanced(meanings)) return meanings.trim();
  return `${/^(.{12,})\s/.exec(start)?.[1] ?? start}…`;
}

/** About how many Latin letters wide a text is. */
function widthOfText(text: string): number {
  return [...text.replace(/\p{M}/gu, "")].reduce(
    (width, letter) => width + (letter >= "\u2e80" ? 2 : 1),
    0,
  );
}
