import { CALM_PHONE } from "./support/contest.ts";
import { addDevice } from "./support/devices.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, headline, signIn } from "./support/room.ts";

test.use(CALM_PHONE);

test("a player whom an admin renamed while they were away is told once", async ({
  page,
  server,
}) => {
  const ada = await signIn(page, server, "Stinky");
  await page.goto("about:blank");
  await server.run("rename-player", ada.id, "Visitor 7");
  await page.goto("/players/me");
  await expect(page.locator(".toast")).toHaveText("An admin has changed your name to Visitor 7.");

  await page.goto("about:blank");
  await Promise.all([page.waitForResponse(/\/presence$/), page.goto("/players/me")]);
  await expect(headline(page)).toHaveText("Visitor 7");
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a player's own rename reaches their other device, and is not put down to an admin", async ({
  page,
  server,
}) => {
  const ada = await signIn(page, server, "Ada");
  await page.goto("about:blank");
  const socket = page
    .waitForEvent("websocket")
    .then((opened) => opened.waitForEvent("framereceived"));
  await page.goto("/players/me");
  await socket;
  await expect(headline(page)).toHaveText("Ada");
  const { token } = await addDevice(server, ada);
  await server.api("/players/me", { token, method: "PATCH", body: { name: "Countess" } });
  await expect(headline(page)).toHaveText("Countess");
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a double tap on Save sends a new name once", async ({ page, server }) => {
  await signIn(page, server, "Ada");
  await page.goto("/players/me");
  await button(page, "Change your name").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Countess");
  const renames: string[] = [];
  page.on("request", (request) => request.method() === "PATCH" && renames.push(request.url()));
  await button(page, "Save").evaluate((save: HTMLElement) => [save.click(), save.click()]);
  await expect(headline(page)).toHaveText("Countess");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(renames).toHaveLength(1);
});
