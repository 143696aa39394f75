import { joinAs } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { findLink } from "./support/links.ts";
import { ownBoard, ownTiles, pick } from "./support/play.ts";
import { announcement, button, enterRoom, headline } from "./support/room.ts";
import { AWKWARD, clearWords, FRUIT, makeSet, readWords, wordTile } from "./support/sets.ts";

test.use(SHORT_PHONE);

test("a teacher pastes her list, and a pupil plays it in her contest", async ({
  page,
  newPlayer,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Words and photos" }).click();
  await page.getByRole("link", { name: "New word list" }).click();
  await page
    .getByRole("textbox", { name: /Paste/ })
    .fill(FRUIT.map((pair) => pair.join("\t")).join("\n"));
  await expect(page.locator(".set-rows li")).toHaveCount(6);
  await button(page, "Save").click();
  await page.getByRole("link", { name: "With a class" }).click();
  await button(page, "Create the contest").click();
  await page.waitForURL(/\/c\//);
  const pupil = await newPlayer(SHORT_PHONE);
  await joinAs(pupil, "Ada", page.url());

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open the big screen" }).click();
  const screen = await opened;
  await button(page, /^Start/).click();
  await expect(screen.locator(".tile", { hasText: "冰淇淋" }).first()).toBeVisible();
  await clearWords(pupil, FRUIT);
  await expect(page.getByText("Ada").first()).toBeVisible();
});

test("a wrong match costs time and is listed in the result, and the replay shows the words", async ({
  page,
  server,
}) => {
  const { id } = await makeSet(server, FRUIT);
  await enterRoom(page, server, { mode: "timed", size: "small", set: id });
  await readWords(page, FRUIT);
  await wordTile(page, "apple").tap();
  await wordTile(page, "pear").tap();
  await expect(page.locator(".tile.selected")).toHaveText("pear");
  await wordTile(page, "葡萄").tap();
  await expect(announcement(page)).toContainText("That costs 3 s");
  await expectAccessible(page);
  await clearWords(page, FRUIT);
  await expect(page.locator(".missed-words li")).toHaveText([/pear.*梨/, /grape.*葡萄/]);
  await expectAccessible(page);
  await page.getByRole("link", { name: /replay/i }).click();
  await expect(page.locator(".tile", { hasText: "冰淇淋" })).toBeVisible();
});

test("a right match with no path is told so, and nothing in the page tells which tiles match", async ({
  page,
  server,
}) => {
  const { id } = await makeSet(server, AWKWARD);
  const blockedPair = async () => {
    await enterRoom(page, server, { mode: "casual", size: "large", set: id });
    await expect(ownTiles(page)).toHaveCount(24);
    const board = await readWords(page, AWKWARD);
    const alone = (face: number) =>
      board.tiles.map((tile) => (tile.face === face ? tile : { ...tile, face: -1 - tile.id }));
    const face = AWKWARD.findIndex((_, face) => !findLink({ ...board, tiles: alone(face) }));
    return { board, tiles: board.tiles.filter((tile) => tile.face === face) };
  };
  let found = await blockedPair();
  while (found.tiles.length === 0) found = await blockedPair();

  await pick(page, found.board, found.tiles.slice(0, 1), "tap");
  const looks = await ownBoard(page)
    .locator(".tile:not(.selected)")
    .evaluateAll((tiles) =>
      tiles.map((tile) => {
        const slab = tile.querySelector(".slab") as HTMLElement;
        return [
          tile.className,
          Object.keys(tile.dataset),
          slab.dataset.side,
          getComputedStyle(slab).background,
        ].join();
      }),
    );
  expect(new Set(looks).size, "one look for each side").toBe(2);
  await pick(page, found.board, found.tiles.slice(1), "tap");
  await expect(announcement(page)).toContainText("Right, but blocked");
});

test("every word is at least 14 px on a phone, and one that is cut off can be read by a tap", async ({
  page,
  server,
}) => {
  const { id } = await makeSet(server, AWKWARD);
  await enterRoom(page, server, { mode: "timed", size: "large", set: id });
  await expect(ownTiles(page)).toHaveCount(24);
  await readWords(page, AWKWARD);
  const words = await ownBoard(page)
    .locator(".word")
    .evaluateAll((nodes) =>
      nodes.map((node) => ({
        text: node.textContent,
        size: Number.parseFloat(getComputedStyle(node).fontSize),
        isCut:
          node.scrollHeight >
            Math.min(node.clientHeight + 6, Number(node.parentElement?.clientHeight)) ||
          node.scrollWidth > node.clientWidth + 1,
      })),
    );
  const longest = AWKWARD[5]?.[1] ?? "";
  expect(Math.min(...words.map(({ size }) => size))).toBeGreaterThanOrEqual(14);
  expect(words.filter(({ isCut }) => isCut).map(({ text }) => text)).toEqual([longest]);
  for (const tile of await ownTiles(page).all()) await expect(tile).toBeInViewport({ ratio: 1 });
  await wordTile(page, longest).tap();
  await expect(page.locator(".board-reader")).toHaveText(longest);
});

test("a starter set is one tap from the list of sets", async ({ page, errors }) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/sets");
  await expect(headline(page)).toHaveText("Words and photos");
  await expectAccessible(page);
  await button(page, /^Play: .*[Tt]imes/).click();
  await expect(ownTiles(page).filter({ hasText: "×" })).toHaveCount(6);
  await page.goto("/sets/00000000-0000-4000-8000-00000000ffff");
  await expect(headline(page)).toHaveText("This set is gone");
});
