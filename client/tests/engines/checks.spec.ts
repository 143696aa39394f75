/** The checks themselves: each is shown a page that was spoilt on purpose. */

import { findFaults, lookAtTiles } from "./support/faces.ts";
import { expect, test } from "./support/fixtures.ts";
import { startFromHome } from "./support/home.ts";
import { press } from "./support/page.ts";
import { expectFaces } from "./support/themes.ts";

test("spoilt tiles, page errors and CSP violations are all noticed", async ({ open, server }) => {
  const player = await open(server.url);
  await startFromHome(player, "Play now");
  await expectFaces(player, "Pets");

  await player.evaluate(spoilTiles);
  const faults = async () => findFaults(await lookAtTiles(player, "Pets")).toSorted();
  await expect
    .poll(faults)
    .toEqual([
      expect.stringMatching(/^Pets 0 is blank/),
      expect.stringMatching(/^Pets 1 differs/),
      expect.stringMatching(/^Pets (4 looks like Pets 5|5 looks like Pets 4)$/),
    ]);

  await player.evaluate(spoilNextClick);
  await press(player, "Settings");
  const errors: string[] = [];
  const errorsSoFar = async () => {
    errors.push(...(await player.takeErrors()));
    return errors;
  };
  const signs = [/thrown/, /rejected/, /logged/, /style-src/];
  await expect
    .poll(errorsSoFar)
    .toEqual(expect.arrayContaining(signs.map((sign) => expect.stringMatching(sign))));
});

/** Empties a tile of face 0, draws the last 1 as a 2, and draws every 4 as a 5. */
function spoilTiles(): void {
  const tilesOf = (face: number) => [...document.querySelectorAll(`.tile[data-face="${face}"]`)];
  const drawAs = (tile: Element | undefined, face: number) =>
    tile?.replaceChildren(...(tilesOf(face)[0]?.cloneNode(true).childNodes ?? []));
  tilesOf(0)[0]?.querySelector(".face")?.remove();
  drawAs(tilesOf(1).at(-1), 2);
  for (const tile of tilesOf(4)) drawAs(tile, 5);
}

function spoilNextClick(): void {
  addEventListener("click", ({ isTrusted }) => {
    if (!isTrusted) return;
    document.body.setAttribute("style", "color: red");
    console.error("logged");
    void Promise.reject(new Error("rejected"));
    throw new Error("thrown");
  });
}
