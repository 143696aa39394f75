import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { clearBoard, linkPair, ownBoard, ownTiles, pick, readBoard } from "./support/play.ts";
import { announcement, button, enterRoom, headline } from "./support/room.ts";

test("ice and a stone are named and taught, a link beside them frees them, and an undo brings them back", async ({
  page,
  server,
}) => {
  await enterRoom(page, server, { mode: "casual", layout: "*??*\n.%.." });
  const [lesson, ice, stone] = [
    page.locator(".lesson"),
    button(page, /, in ice, row 1/),
    page.getByRole("img", { name: "Stone, row 2, column 2" }),
  ];
  await expect(lesson).toHaveText("A link beside the ice melts it.");
  await expectAccessible(page);
  const board = await readBoard(ownBoard(page));
  await pick(page, board, board.tiles.slice(0, 1));
  await expect(announcement(page)).toHaveText("This tile is in ice. Link a pair beside it first.");
  await linkPair(page);
  await expect(ice.or(stone)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(ice.or(stone)).toHaveCount(3);
  await expect(lesson).toHaveText("A link beside a stone breaks it.");
  await page.reload();
  await expect(lesson).toHaveText("A link beside a stone breaks it.");
});

test("a cover hides its face from the page until it is picked, and then stays off", async ({
  page,
  server,
}) => {
  await enterRoom(page, server, { mode: "casual", layout: "@.@" });
  const covered = button(page, /^Covered tile/);
  await expect(covered).toHaveCount(2);
  await expect(page.locator(".tile[data-face], .tile .face:visible")).toHaveCount(0);
  const board = await readBoard(ownBoard(page));
  await pick(page, board, board.tiles.slice(0, 1));
  await expect(page.locator(".lesson")).toHaveAttribute("hidden");
  await page.reload();
  await expect(covered).toHaveCount(1);
});

test("one switch deals special tiles, and such a board can be played to its end and replayed", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Casual").click();
  await page.getByRole("dialog").getByRole("radio", { name: "Small" }).check();
  await page.getByRole("switch", { name: /^Special tiles/ }).check();
  await button(page, "Start").click();
  await expect(ownTiles(page)).toHaveCount(44);
  await expect(page.locator(".boulder")).toHaveCount(4);
  await clearBoard(page);
  await expect(headline(page)).toHaveText("Cleared!");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".replay .special.ice").first()).toBeVisible();
});

test("the editor paints all four", async ({ page }) => {
  await page.goto("/editor");
  const text = page.getByLabel("Layout as text");
  await text.fill("??????\n???...");
  for (const [index, brush] of ["Ice", "Stone", "Cover", "Clock"].entries()) {
    await page.getByRole("radio", { name: brush }).check();
    await button(page, `Tile, row 1, column ${index + 1}`).click();
  }
  await expect(text).toHaveValue("*%@+??\n???...");
  await button(page, "Play this board").click();
  await expect(ownBoard(page).locator(".special")).toHaveCount(4);
});
