import type { Identity, LeaderboardPage } from "../src/api/types.ts";
import { dayOf, periodStart, type Query } from "../src/pages/leaderboard/query.ts";
import { expect, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { button, headline, signIn } from "./support/room.ts";
import { winGame } from "./support/runs.ts";

test.use({ flags: { "countdown-ms": 0 } });

test("periods step across the ends of months, weeks and years", () => {
  const step = (period: Query["period"], date: string, steps: number) =>
    dayOf(periodStart({ board: "timed-small", period, date }, steps));
  expect(step("month", "2024-03-31", -1)).toBe("2024-02-01");
  expect(step("week", "2023-01-01", 0)).toBe("2022-12-26");
  expect(step("week", "2023-01-01", 1)).toBe("2023-01-02");
  expect(step("day", "2024-03-01", -1)).toBe("2024-02-29");
});

test("pages, periods and past dates are kept in the address", async ({ page, server }) => {
  const me = await signIn(page, server, "<b>Ada</b>");
  for (let rival = 0; rival < 21; rival++)
    await winGame(page, server, await server.api<Identity>("/players", { body: {} }));
  const game = await winGame(page, server, me);
  const { entries } = await server.api<LeaderboardPage>("/leaderboards/timed-small?limit=100");
  const names = entries.map(({ player }) => player.name);
  const rows = page.getByRole("rowheader");

  await page.goto("/leaderboard?board=timed-medium");
  await expect(page.getByText("Nobody is ranked yet")).toBeVisible();
  await page.getByRole("radio", { name: "Small" }).check();
  await expect(rows).toHaveText(names.slice(0, 20));
  await button(page, "Next page").click();
  await expect(rows).toHaveText(names.slice(20));
  await page.reload();
  await expect(rows).toHaveText(names.slice(20));
  await expect(button(page, "Next page")).toBeHidden();

  await page.getByRole("radio", { name: "Month" }).check();
  await expect(rows).toHaveText(names.slice(0, 20));
  await expect(button(page, "Later")).toBeDisabled();
  await button(page, "Earlier").click();
  await expect(page.getByText("Nobody was ranked in this period")).toBeVisible();
  await page.getByLabel("Date").fill("2024-02-29");
  await expect(page.getByRole("heading", { name: "February 2024" })).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Month" })).toBeChecked();
  await expect(rows).toHaveCount(20);

  await button(page, "Find me").click();
  await expect(page).toHaveURL(/around=/);
  const mine = page.locator("tr[aria-current=true]");
  await expect(mine).toBeInViewport();
  await expect(mine.getByRole("link", { name: "Replay" })).toHaveAttribute(
    "href",
    `/games/${game}`,
  );
  await mine.getByRole("link", { name: "Ada" }).click();
  await expect(headline(page)).toHaveText("<b>Ada</b>");
});

test("a garbled address falls back to the top, and a lost connection can be retried", async ({
  page,
  context,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("/leaderboard?board=huge&period=week&date=2026-02-31&cursor=%25");
  await expect(page.getByText("Nobody is ranked yet")).toBeVisible();
  await context.route("**/ladders/**", (route) => route.abort(), { times: 1 });
  await page.getByRole("radio", { name: "Duel" }).check();
  await expect(page.getByText("Can’t reach the server")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("Play a quick match against a person")).toBeVisible();
});

test("Back returns to the same place, the page before is a tap away, and no old rows stand while one loads", async ({
  page,
  server,
}) => {
  await page.setViewportSize(SHORT_PHONE.viewport);
  await page.goto("/how-to-play");
  for (let player = 0; player < 22; player++)
    await winGame(page, server, await server.api<Identity>("/players", { body: {} }));
  const rows = page.getByRole("rowheader");
  await page.goto("/leaderboard?board=timed-small");
  await rows.nth(15).scrollIntoViewIfNeeded();
  await rows.nth(15).getByRole("link").click();
  await expect(page.locator(".profile-head")).toBeVisible();
  await page.goBack();
  await expect(rows.nth(15)).toBeInViewport();

  await button(page, "Next page").click();
  await expect(rows).toHaveCount(2);
  await button(page, "Previous").click();
  await expect(rows).toHaveCount(20);
  await expect(button(page, "Previous")).toBeHidden();

  await page.route("**/ladders/**", () => {});
  await page.getByRole("radio", { name: "Duel" }).check();
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(rows).toHaveCount(0);
});
