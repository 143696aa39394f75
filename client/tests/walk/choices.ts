/** What a walker has chosen to give up, told from what they pressed. */

export interface Press {
  name: string;
  /** The title of its dialog. */
  within: string | undefined;
  /** Whether it is the answer that goes ahead, in a dialog that asks. */
  confirms: boolean;
  /** The address of the page, or of the seat in whose row it stands. */
  address: string;
}

const LEAVES = /^(Leave|Home|New match|Leave the room|Give up this game)$/;

export class Choices {
  /** How often they have asked for each aid, in any game. */
  readonly asked = { hints_used: 0, shuffles_used: 0 };
  /** The codes of the rooms that they chose to leave or to give up in, or were removed from. */
  readonly givenUp = new Set<string>();
  /** Whether they have opened a daily game. */
  hasChosenDaily = false;

  note({ name, confirms, address }: Press): void {
    if (name.startsWith("Hint")) this.asked.hints_used++;
    if (name.startsWith("Shuffle")) this.asked.shuffles_used++;
    this.hasChosenDaily ||=
      /Daily board|today’s board/.test(name) || (name === "Play now" && address.includes("daily"));
    if (
      LEAVES.test(name) ||
      (confirms && /^(Give up|Start over|Same board again|End the run)$/.test(name))
    )
      this.giveUp(address);
  }

  giveUp(address: string): void {
    this.givenUp.add(roomIn(address) ?? "");
  }
}

export function roomIn(address: string): string | undefined {
  return /\/r\/(\w+)/.exec(address)?.[1];
}

/** Runs in the page. The second tap of a double tap is no choice, and goes unreported. */
export function reportPresses(): void {
  let last = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  const report = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const isSecond = performance.now() - last.at < 330 && Math.hypot(x - last.x, y - last.y) < 20;
    const control = (target as Element).closest("a, button");
    if (isSecond || !control) return;
    last = { at: performance.now(), x, y };
    Reflect.get(
      window,
      "onPress",
    )({
      name: control.getAttribute("aria-label") ?? control.textContent.trim(),
      within: control.closest("dialog")?.getAttribute("aria-label") ?? undefined,
      confirms: control.matches(".danger"),
      address: control.closest(".held-seats li")?.querySelector("a")?.href ?? location.href,
    });
  };
  addEventListener("click", report, { capture: true });
}
