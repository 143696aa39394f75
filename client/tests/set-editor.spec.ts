import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { doubleTap } from "./support/habits.ts";
import { button, headline, storedPlayer } from "./support/room.ts";
import { FRUIT, makeSet, tableOf } from "./support/sets.ts";

test.use(SHORT_PHONE);

const paste = (page: Page, text: string) =>
  page.getByRole("textbox", { name: /Paste your list/ }).fill(text);
const expectTable = (page: Page, rows: string[][]) =>
  expect.poll(() => tableOf(page)).toEqual(rows);
const pickFile = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a pasted list is shown with its skipped lines, and corrections outlast more typing and a reload", async ({
  page,
  server,
}) => {
  await page.goto("/sets/new");
  const list = "Unit 1\n1. apple 苹果\n2. pear 梨\n3. lonely\n4. ice cream 冰淇淋\n";
  await paste(page, list);
  await expectTable(page, [
    ["apple", "苹果"],
    ["pear", "梨"],
    ["ice cream", "冰淇淋"],
  ]);
  await expect(page.locator(".set-skipped li")).toHaveText([
    /Line 1: .* Unit 1/,
    /Line 4: .*only one side/,
  ]);
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Its match" }).first().fill("大苹果");
  await button(page, "Remove this pair").nth(1).click();
  await button(page, "Swap sides").click();
  await paste(page, `${list}5. peach 桃子`);
  const corrected = [
    ["大苹果", "apple"],
    ["冰淇淋", "ice cream"],
    ["桃子", "peach"],
  ];
  await expectTable(page, corrected);
  await page.reload();
  await expectTable(page, corrected);

  await doubleTap(button(page, "Save"), 60);
  await expect(headline(page)).toHaveText(/My words/);
  const { token } = await storedPlayer(page);
  expect(await server.api("/players/me/sets", { token })).toMatchObject({ sets: [{ total: 3 }] });
  const download = page.waitForEvent("download");
  await button(page, "Download as CSV").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain('"大苹果","apple"');
});

test("a file with many columns asks which two, and a range of its rows can be taken", async ({
  page,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/sets/new");
  await pickFile(page, "words.pdf", Buffer.from("%PDF-1.7"));
  await expect(page.getByRole("alert").first()).toContainText("copy the list");
  await pickFile(
    page,
    "n5.csv",
    Buffer.from("expression,reading,meaning\n犬,いぬ,dog\n猫,ねこ,cat\n鳥,とり,bird\n"),
  );
  await expect(page.getByText("Which two columns")).toBeVisible();
  await page.getByRole("combobox", { name: "Its match" }).selectOption("2. reading");
  await expectTable(page, [
    ["犬", "いぬ"],
    ["猫", "ねこ"],
    ["鳥", "とり"],
  ]);
  await page.getByText("Columns, separator and range").click();
  await page.getByRole("spinbutton", { name: "From line" }).fill("3");
  await expectTable(page, [
    ["猫", "ねこ"],
    ["鳥", "とり"],
  ]);
  await expectAccessible(page);
});

test("text that is too long for a tile is pointed out, and can be shortened", async ({ page }) => {
  await page.goto("/sets/new");
  const long = "vt.丢弃；放弃，抛弃；离弃；遗弃；中止；舍弃；沉湎于某种情感；n.放任，狂热";
  await paste(page, `abandon\t${long}\napple\t苹果`);
  await expect(page.getByText("One pair is too long")).toBeVisible();
  await button(page, /^Shorten/).click();
  await expect(page.getByText("One pair is too long")).toBeHidden();
  expect((await tableOf(page))[0]?.[1]).toMatch(/^vt\.丢弃.{0,20}$/);
  await button(page, "Undo the shortening").click();
  await expectTable(page, [
    ["abandon", long],
    ["apple", "苹果"],
  ]);
});

test("a set that can't be saved offline is still there to save, and someone else's is copied", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const { url, id } = await makeSet(server, FRUIT);
  await page.goto(`${url}/edit`);
  await expectTable(page, FRUIT);
  await page.context().setOffline(true);
  await button(page, "Save").click();
  await expect(page.getByText("Can’t reach the server")).toBeVisible();
  await page.context().setOffline(false);
  await button(page, "Save").click();
  await expect(page.getByRole("link", { name: "Edit" })).toBeVisible();
  expect(page.url()).not.toContain(id);
  await expectAccessible(page);
});
