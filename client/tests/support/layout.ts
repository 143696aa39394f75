import { expect, type Page } from "@playwright/test";

/** No control and no heading runs off the screen, or lies under something that scrolling does not free it from. */
export async function expectNothingCovered(page: Page): Promise<void> {
  expect(await page.evaluate(findCovered), "covered or cut off").toEqual([]);
}

/** Runs in the page. */
export function findCovered(): string[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isPassing = (node: Element) => node.closest(".tap-shield, .offline-banner, .emote-button");
  const wanted = "a, button, input, select, textarea, h1, .seat, .timer";
  const isShown = (node: Element) =>
    node.checkVisibility({ checkVisibilityCSS: true, checkOpacity: true }) &&
    !node.closest(".board, .visually-hidden") &&
    getComputedStyle(node).clipPath === "none" &&
    getComputedStyle(node).pointerEvents !== "none";
  const isFree = (node: Element) => {
    const box = node.getClientRects()[0] ?? node.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isWhole = box.left > -1 && box.right < innerWidth + 1;
    return isWhole && top !== null && (node.contains(top) || isPassing(top) !== null);
  };
  const isFreeSomewhere = (node: Element) => {
    const scrolled = [];
    for (let above = node.parentElement; above; above = above.parentElement)
      scrolled.push({ above, left: above.scrollLeft, top: above.scrollTop });
    node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const found = isFree(node);
    for (const { above, ...place } of scrolled) above.scrollTo({ ...place, behavior: "instant" });
    return found;
  };
  // A game does not scroll, and the way on from a result must be there at once.
  const mustBeInView = (node: Element) =>
    node.closest(".game") || (scrollY === 0 && node.matches(".result-rematch > .button"));
  return [...scope.querySelectorAll(wanted)]
    .filter(
      (node) => isShown(node) && !isFree(node) && (mustBeInView(node) || !isFreeSomewhere(node)),
    )
    .map((node) => node.outerHTML.slice(0, 120));
}
