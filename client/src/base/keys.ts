/** What a key press means, whatever the keyboard. */

/** Safari ends a composition before it reports the key that did so, with only this to tell it by. */
const INPUT_METHOD_KEY_CODE = 229;

let hasBeenUsed = false;
const noteInput = () => {
  hasBeenUsed = true;
};
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, noteInput, { capture: true, once: true });
}

/** Whether anything has been pressed since the page loaded. */
export function hasHadInput(): boolean {
  return hasBeenUsed;
}

/**
 * A capital letter, a digit or a name such as `Escape`; nothing while an input method composes.
 * A key that types no Latin letter or digit, as on a Cyrillic or French keyboard, goes by its place.
 */
export function keyOf({ key, code, isComposing, keyCode }: KeyboardEvent): string | undefined {
  if (isComposing || keyCode === INPUT_METHOD_KEY_CODE) return undefined;
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}
