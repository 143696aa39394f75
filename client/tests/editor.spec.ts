import type { Page } from "@playwright/test";
import { expect, expectAccessible, NETWORK_ERRORS, test } from "./support/fixtures.ts";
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
  await page.getByLabel("Columns").selectOption("4");
  await page.getByLabel("Rows").selectOption("3");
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
