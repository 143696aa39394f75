import type { ContestPage } from "../src/api/types.ts";
import { CALM_PHONE, hostContest, joinAs, ownCard, pressAndConfirm } from "./support/contest.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { setHidden } from "./support/habits.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import { button } from "./support/room.ts";

test("an arena pairs two phones again and again, through a break and a leaving, to its podium", async ({
  page: screen,
  newPlayer,
}) => {
  await screen.goto("/contests/new");
  await screen.getByRole("radio", { name: "Arena" }).check();
  await screen.getByRole("switch", { name: "List it on the home page" }).check();
  await button(screen, "Create the contest").click();
  await expect(button(screen, "Start the arena")).toBeVisible();
  const url = screen.url();
  await screen.goto(`${url}/screen`);

  const [ada, bo] = [await newPlayer(CALM_PHONE), await newPlayer(CALM_PHONE)];
  await ada.goto("/");
  await ada.getByRole("link", { name: "Join: Lianliankan Cup" }).click();
  await joinAs(ada, "Ada");
  await button(screen, "Start the arena").click();
  await expect(ownCard(ada)).toContainText("Nobody else is here");
  await button(ada, "Take a break").click();
  await expect(ownCard(ada)).toContainText("You’re on a break");
  await joinAs(bo, "Bo", url);
  await expectAccessible(ada);
  await button(ada, "Play again").click();

  await linkPair(ada);
  await expect(screen.locator(".hall-featured .tile")).toHaveCount(46);
  await expect(screen.locator(".hall-side", { hasText: "Ada" })).toHaveText("Ada10");
  await expect(screen.locator(".hall-side", { hasText: "Bo" })).toHaveText("Bo0");
  await clearInBursts(ada);
  await expect(screen.locator(".hall-ladder li")).toHaveText(["1Ada2", "Bo0"]);
  await expect(ownTiles(ada)).toHaveCount(48);

  // A break that is asked for during a duel begins after it.
  await setHidden(bo, true);
  await clearInBursts(ada);
  await expect(ownCard(ada)).toContainText(/You won.*No\. 1 of 2.*4 points.*double points/);
  await pressAndConfirm(ada, "Leave the contest");
  await expect(ada.getByText("You have left")).toBeVisible();
  await setHidden(bo, false);
  await expect(ownCard(bo)).toContainText(/You lost.*4 points behind Ada.*Nobody else is here/);
  await button(ada, "Join").click();

  await linkPair(ada);
  await screen.goto(url);
  await pressAndConfirm(screen, "End the contest");
  await expect(ownCard(ada)).toContainText(/No\. 1 of 2.*8 points/);
  await screen.goto(`${url}/screen`);
  await expect(screen.locator(".hall-podium li")).toHaveText(["Ada18 points"]);
});

test("whoever turns from an arena is on a break until they are back, unless they chose one", async ({
  page,
  server,
}) => {
  const contest = await hostContest(server, { format: "arena" });
  const attendance = async () =>
    (await server.api<ContestPage>(`/contests/${contest.code}`)).standings[0]?.attendance;
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await page.getByRole("link", { name: "Lianliankan" }).click();
  await expect.poll(attendance).toBe("on_break");
  await page.getByRole("link", { name: "Open: Friday Cup" }).click();
  await expect.poll(attendance).toBe("in");

  await button(page, "Take a break").click();
  await expect(button(page, "Play again")).toBeVisible();
  await page.reload();
  await expect(button(page, "Play again")).toBeVisible();
  expect(await attendance()).toBe("on_break");
});

test("an arena with a set start counts down to it by the server's clock", async ({
  page,
  server,
}) => {
  await page.clock.setSystemTime(Date.now() - 3 * 3_600_000);
  const starts_at = new Date(Date.now() + 10 * 60_000).toISOString();
  const contest = await hostContest(server, { format: "arena", starts_at });
  await joinAs(page, "Ada", contest.url);
  await expect(ownCard(page)).toContainText(/Starts in (10:00|9:\d\d)/);
});

test("a start is typed in the organiser's own time zone", async ({ newPlayer, server }) => {
  const page = await newPlayer({ timezoneId: "Asia/Shanghai" });
  const day = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await page.goto("/contests/new");
  await page.getByRole("radio", { name: "Arena" }).check();
  await page.getByRole("switch", { name: "Start automatically" }).check();
  await page.getByLabel("Starts at").fill(`${day}T20:30`);
  await button(page, "Create the contest").click();
  await expect(page.getByText(/Starts .* 8:30/)).toBeVisible();
  const { starts_at } = await server.api<ContestPage>(`/contests/${page.url().slice(-6)}`);
  expect(Date.parse(String(starts_at))).toBe(Date.parse(`${day}T12:30Z`));
});
