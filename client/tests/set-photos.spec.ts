import type { Page } from "@playwright/test";
import { expect, expectAccessible, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { clearBoard, ownTiles } from "./support/play.ts";
import { button, headline } from "./support/room.ts";

test.use(SHORT_PHONE);

/** As files from a camera, each in a colour of its own. */
async function photos(page: Page, count: number) {
  const draw = (count: number) =>
    Array.from({ length: count }, (_, index) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      Object.assign(context, { fillStyle: `hsl(${index * 40} 80% 50%)` }).fillRect(0, 0, 1200, 450);
      return canvas.toDataURL("image/jpeg").split(",")[1] ?? "";
    });
  return (await page.evaluate(draw, count)).map((data, index) => ({
    name: `IMG_${index}.jpg`,
    mimeType: "image/jpeg",
    buffer: Buffer.from(data, "base64"),
  }));
}

test("one failed or unreadable photo loses none of the others, and eight fill a board", async ({
  page,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/sets/new?photos=1");
  await page.route("**/api/v1/images", (route) => route.abort(), { times: 1 });
  const heic = {
    name: "IMG_9.HEIC",
    mimeType: "image/heic",
    buffer: Buffer.from("\0\0\0\x18ftypheic"),
  };
  await page.getByLabel("Choose photos").setInputFiles([heic, ...(await photos(page, 8))]);
  await expect(page.locator(".set-photos [data-state=done]")).toHaveCount(7);
  await expect(page.getByText("Open this page in Safari")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.locator(".set-photos [data-state=done]")).toHaveCount(8);

  const preview = page.locator(".set-photo img").first();
  const before = await preview.getAttribute("src");
  await button(page, "Crop the photo").first().click();
  await page.getByRole("slider", { name: "Zoom" }).fill("4");
  await button(page, "Done").click();
  await expect(preview).not.toHaveAttribute("src", String(before));
  await button(page, "Save").click();
  await expect(page.getByText("8 photos")).toBeVisible();

  // The first picture that the game asks for never arrives.
  let lost: string | undefined;
  await page.route("**/api/v1/images/*", (route) => {
    lost ??= route.request().url();
    return route.request().url() === lost ? route.abort() : route.continue();
  });
  await page.goto("/sets");
  await button(page, /^Play: .*Our photos/).click();
  await expect(ownTiles(page)).toHaveCount(48);
  await expect(ownTiles(page).locator("img[src*='/images/']")).toHaveCount(42);
  await expect(ownTiles(page).locator(".slab > :first-child")).toHaveCount(48);
  await clearBoard(page, { by: "tap" });
  await expect(headline(page)).toContainText("Cleared");
});
