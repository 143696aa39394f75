/** What kind of code someone has typed or pasted. Whether it is a good one is for the server to say. */

/** A room's and a contest's codes have one form. A device's is a link code or a recovery code. A pupil's is for homework. */
type CodeKind = "room" | "device" | "invitation" | "pupil";

export interface Code {
  kind: CodeKind;
  code: string;
}

/** Codes have no vowels, which tells one from the words around it. */
const SYMBOL = "[B-DF-HJ-NP-TV-Z\\d]";
const inGroups = (size: number, groups: number) =>
  new RegExp(`\\b((?:${SYMBOL}{${size}}-){${groups - 1}}${SYMBOL}{${size}})\\b`);

const IN_A_LINK: [CodeKind, RegExp][] = [
  ["device", /#CODE=(\w{5}-\w{5}|[\w-]*)/],
  ["invitation", /#(?:INVITATION|ADMIN)=((?:\w{5}-){3}\w{5}|[\w-]*)/],
  ["pupil", /#PUPIL=([A-Z\d]{16})/],
  // The last such part, since a site's own path may look like one.
  ["room", /\/[RC]\/(?!\S*\/[RC]\/)((?:-?[A-Z\d]){6})/],
];
const IN_A_MESSAGE: [CodeKind, RegExp][] = [
  ["device", inGroups(4, 6)],
  ["invitation", inGroups(5, 4)],
  ["pupil", inGroups(4, 4)],
  ["device", inGroups(5, 2)],
  ["room", inGroups(6, 1)],
];
const BY_LENGTH: Record<number, CodeKind> = {
  6: "room",
  10: "device",
  16: "pupil",
  20: "invitation",
  24: "device",
};

/**
 * Takes a link, a message with a link or a code in it, or a code in any case and width, broken up in any way.
 * Anything else is taken for a mistyped code of the `expected` kind.
 */
export function readCode(typed: string, expected: CodeKind): Code {
  const text = typed.normalize("NFKC").toUpperCase();
  const bare = (part: string) => part.replace(/[^A-Z\d]/g, "");
  const find = (forms: [CodeKind, RegExp][]) =>
    forms.flatMap(([kind, form]) => {
      const found = form.exec(text)?.[1];
      return found === undefined ? [] : [{ kind, code: bare(found) }];
    })[0];
  const code = bare(text);
  const kind = new RegExp(`^${SYMBOL}+$`).test(code) ? BY_LENGTH[code.length] : undefined;
  return (
    find(IN_A_LINK) ?? (kind ? { kind, code } : find(IN_A_MESSAGE)) ?? { kind: expected, code }
  );
}
