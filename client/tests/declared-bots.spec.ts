import type { Page } from "@playwright/test";
import type { Identity } from "../src/api/types.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { button, headline } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

const body = { name: "Deep", bot: true };

/** Joins a socket and leaves it open. Resolves to the first answer. */
function join(page: Page, path: string, { token }: Identity): Promise<{ you?: number | null }> {
  return page.evaluate(
    ({ path, token }) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/${path}/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "join", token }));
        socket.onmessage = ({ data }) => resolve(JSON.parse(data));
      }),
    { path, token },
  );
}

test("a bot is on the bots' leaderboard alone, and labelled there, on its profile and in its replay", async ({
  page,
  server,
}) => {
  await page.goto("/leaderboard?board=timed-small");
  await winGame(page, server, await server.api<Identity>("/players", { body }));
  await page.reload();
  await expect(page.getByText("Nobody is ranked yet")).toBeVisible();
  await page.getByRole("radio", { name: "Programs" }).check();
  await expect(page.getByRole("rowheader")).toHaveText("[Program] Deep");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Deep" }).click();
  await expect(headline(page)).toHaveText("[Program] Deep");
  await page.getByRole("link", { name: "No. 1 of 1" }).click();
  await expect(page.getByRole("radio", { name: "Programs" })).toBeChecked();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("link", { name: "[Program] Deep" })).toBeVisible();
});

test("a person meets a waiting bot once they ask to", async ({ page, server }) => {
  await page.goto("/quick/duel");
  const bot = await server.api<Identity>("/players", { body });
  await join(page, "quick-match/duel", bot);
  await expect(page.getByText("Looking for an opponent")).toBeVisible();
  await page.getByRole("switch", { name: "match me with programs" }).click();
  await expect(headline(page)).toHaveText("Opponent found!");
  await join(page, `rooms/${page.url().slice(-6)}`, bot);
  await expect(page.getByText("[Program] Deep").first()).toBeVisible();
});

test("the host of a public room can ask for bots", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "Create a public room").click();
  await page.getByRole("switch", { name: "players join" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Create" }).click();
  await expect(page.getByText("Programs may join")).toBeVisible();
  const bot = await server.api<Identity>("/players", { body });
  expect((await join(page, `rooms/${page.url().slice(-6)}`, bot)).you).toBe(1);
  await expect(page.getByText("[Program] Deep").first()).toBeVisible();
});
