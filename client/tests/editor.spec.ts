import type { Page } from "@playwright/test";
import { expect, expectAccessible, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.ts";
import { ownBoard, ownTiles, readBoard } from "./support/play.ts";
import { button } from "./support/room.ts";

const text = (page: Page) => page.getByRole("textbox", { name: "Layout as text" });
const cell = (page: Page, row: number, column: number) =>
  button(page, new RegExp(`row ${row}, column ${column}$`));

test("a faulty layout shows the server's reason beside its row", async ({ page, errors }) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/editor");
  await text(page).fill("\r\n？？ ??\r\n\r\n。。＃＃\r\n???\r\n????\r\n");
  await button(page, "Play this board").click();
  const rows = page.locator(".canvas-row");
  await expect(rows.nth(2).getByRole("alert")).toHaveText("Row 3 should be 4 cells long, not 3.");
  await expectAccessible(page);

  await text(page).fill("..\n##");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Play this board").click();
  await expect(page.getByRole("alert")).toHaveText("The board has no tiles.");
});

test("a board painted by drag and by keyboard survives a reload, and is played", async ({
  page,
}) => {
  await page.goto("/editor");
  await page.getByLabel(/^Columns/).selectOption("4");
  await page.getByLabel(/^Rows/).selectOption("3");
  await button(page, "Clear").click();
  await cell(page, 1, 1).dragTo(cell(page, 1, 4));
  await cell(page, 3, 1).focus();
  await page.keyboard.press("Shift+ArrowRight");
  await page.getByRole("radio", { name: "Wall" }).check();
  await cell(page, 3, 3).press("ArrowRight");
  await page.keyboard.press("Enter");
  await cell(page, 2, 2).click();
  await expect(text(page)).toHaveValue("????\n.#..\n??.#");
  await button(page, "Undo").click();
  await page.reload();
  await expect(text(page)).toHaveValue("????\n....\n??.#");

  await button(page, "Play this board").click();
  await expect(page).toHaveURL(/\/r\//);
  await expect(ownTiles(page)).toHaveCount(6);
  expect((await readBoard(ownBoard(page))).walls).toEqual([{ column: 3, row: 2 }]);
});

test("a pasted map of 0 and 1 is played as a shape, with its other reading on offer", async ({
  page,
}) => {
  await page.goto("/editor");
  await text(page).fill("00111100\n01111110\n11100111\n01111110\n00111100");
  await expect(page.getByRole("radio", { name: "26 tiles with random faces" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "40 tiles, 2 fixed faces" })).not.toBeChecked();
  await expectAccessible(page);
  await button(page, "Play this board").click();
  await expect(ownTiles(page)).toHaveCount(26);
});

test("a board with two readings is not played until one is chosen", async ({ page }) => {
  await page.goto("/editor");
  await text(page).fill("0\t1\t2\t0\n0\t2\t1\t0\n");
  await button(page, "Play this board").click();
  await expect(page.getByRole("alert")).toContainText("Choose one");
  await page.getByRole("radio", { name: "8 tiles, 3 fixed faces" }).check();
  await expect(page.getByRole("status")).toHaveText("Tiles: 8");
  await button(page, "Play this board").click();
  await expect(ownTiles(page)).toHaveCount(8);
});

test("an upright phone paints a wide board as it is written, and turns it only in the game", async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await page.goto("/editor");
  await text(page).fill(Array(32).fill("?".repeat(32)).join("\n"));
  await expect(page.getByText("only 11 px wide")).toBeVisible();
  await text(page).fill("????\n????");
  await expect(page.getByText("px wide")).toBeHidden();
  await expect(page.getByLabel(/^Columns/)).toHaveValue("4");
  await page.getByRole("radio", { name: "Wall" }).check();
  await page.getByRole("switch", { name: "Symmetry" }).check();
  await cell(page, 1, 4).tap();
  await expect(text(page)).toHaveValue("#??#\n????");
  await button(page, "Play this board").tap();
  await page.waitForURL(/\/r\//);
  await expect(ownBoard(page).locator(".wall")).toHaveCount(2);
  expect((await readBoard(ownBoard(page))).walls).toEqual(
    [0, 3].map((row) => ({ column: 0, row })),
  );
});

test("an odd count blames no row, and names a face as it was typed", async ({ page, errors }) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/editor");
  for (const [typed, fault] of [
    ["0,1,1\n1,0,0", "The number of tiles is odd (3). Add or remove one."],
    ["01,01,12\n02,02,00", "The number of “12” tiles is odd (1). Add or remove one."],
  ] as const) {
    await text(page).fill(typed);
    await button(page, "Play this board").click();
    await expect(page.locator(".canvas > .canvas-fault")).toHaveText(fault);
  }
});
