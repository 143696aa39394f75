/** Faces must differ in more than colour, or a colour-blind player cannot tell them apart. */

import { PNG } from "pngjs";
import { expect, test } from "./support/fixtures.ts";
import { THEMES } from "./support/themes.ts";

const FACES = 36;
/** The size of a large board's tiles on a phone, in pixels. */
const TILE = 35;

/** Two pixels differ clearly when their colours are further apart than this, on a scale to 255. */
const CLEAR_DIFFERENCE = 40;

/**
 * The fewest pixels in which two faces must differ clearly, for each vision that Chromium simulates.
 * Twemoji's red apple and green pepper, which look alike with deuteranopia, differ in 98.
 * Greyscale has a lower limit, because it takes every hue away.
 */
const FEWEST_PIXELS = [
  ["deuteranopia", 110],
  ["protanopia", 110],
  ["tritanopia", 110],
  ["achromatopsia", 80],
] as const;

test("no two faces of a theme look alike to a colour-blind player", async ({ page }) => {
  await page.goto("/how-to-play");
  const devtools = await page.context().newCDPSession(page);
  const alike: string[] = [];
  for (const theme of THEMES) {
    await page.evaluate(showFaces, { theme, faces: FACES, size: TILE });
    const sprite = new RegExp(`/${theme}\\.svg`);
    await expect(page.locator(".face").first()).toHaveCSS("background-image", sprite);
    for (const [vision, fewest] of FEWEST_PIXELS) {
      await devtools.send("Emulation.setEmulatedVisionDeficiency", { type: vision });
      const clip = { x: 0, y: 0, width: FACES * TILE, height: TILE };
      const row = PNG.sync.read(await page.screenshot({ clip }));
      for (let first = 0; first < FACES; first++) {
        for (let second = first + 1; second < FACES; second++) {
          const pixels = differingPixels(row, first, second);
          if (pixels < fewest)
            alike.push(`${theme} ${first} and ${second} differ in ${pixels} pixels with ${vision}`);
        }
      }
    }
  }
  expect(alike).toEqual([]);
});

/** Replaces the page with one row of the theme's tiles, and waits for its sprite. */
async function showFaces({ theme, faces, size }: { theme: string; faces: number; size: number }) {
  const row = document.createElement("div");
  row.dataset.theme = theme;
  row.style.cssText = `--size: ${size}px; display: flex; background: var(--tray)`;
  row.innerHTML = '<span class="slab"><span class="face"></span></span>'.repeat(faces);
  document.body.replaceChildren(row);
  const sprite = new Image();
  for (const [face, art] of row.querySelectorAll<HTMLElement>(".face").entries()) {
    art.style.backgroundPosition = `${(face % 6) * 20}% ${Math.floor(face / 6) * 20}%`;
    sprite.src ||= getComputedStyle(art).backgroundImage.slice('url("'.length, -'")'.length);
  }
  await sprite.decode();
}

function differingPixels({ data, width }: PNG, first: number, second: number): number {
  let count = 0;
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const level = (face: number, channel: number) =>
        data.readUInt8((y * width + face * TILE + x) * 4 + channel);
      const gaps = [0, 1, 2].map((channel) => level(first, channel) - level(second, channel));
      if (Math.hypot(...gaps) / Math.sqrt(gaps.length) > CLEAR_DIFFERENCE) count++;
    }
  }
  return count;
}
