import { answerDialog, becomeAdmin, joinByName, openTab, rowOf } from "./support/console.ts";
import { CALM_PHONE, joinAs, ownCard } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS } from "./support/fixtures.ts";
import { clearInBursts, linkPair, ownTiles } from "./support/play.ts";
import { announcement, button, headline } from "./support/room.ts";
import { signOn, test } from "./support/sign-on.ts";

const FOR_MEMBERS = "This site is for members";

test("one who is invited and one who signs on play a duel and a contest, and an admin mends a name", async ({
  newPlayer,
  server,
}) => {
  const [admin, invited, pupil] = [
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
    await newPlayer(CALM_PHONE),
  ];
  await becomeAdmin(admin, server);
  await openTab(admin, "Invite");
  await admin.getByRole("textbox", { name: "Who is it for" }).fill("Visitor");
  await button(admin, "Make a link").click();
  const invitation = await admin.locator(".share-link input").inputValue();
  await answerDialog(admin, "Close");

  await invited.goto(`${invitation}。`);
  await expect(headline(invited)).toHaveText("You’re invited to Hillside");
  await expectAccessible(invited);
  await joinByName(invited, "Stinky <b>Lin</b>");
  await expect(rowOf(admin, "Visitor")).toContainText("1 of 1 used");
  await invited.getByRole("radio", { name: "Small" }).check();
  await button(invited, "Duel a friend").click();
  const room = await invited.locator(".share-link input").inputValue();

  await pupil.goto(room);
  await expect(headline(pupil)).toHaveText(FOR_MEMBERS);
  await expectAccessible(pupil);
  await signOn(pupil, "Wang Fang");
  await expect(pupil).toHaveURL(room);
  for (const page of [invited, pupil]) await button(page, "I’m ready").click();
  await expect(invited.locator("main")).toContainText("Wang Fang");
  await clearInBursts(pupil);
  await expect(headline(pupil)).toHaveText("You win!");

  await pupil.getByRole("link", { name: /replay/i }).click();
  await pupil.getByRole("link", { name: "Stinky" }).click();
  await button(pupil, "Report this name").click();
  await answerDialog(pupil, "Report");
  await expect(announcement(pupil)).toHaveText("Reported. Thank you.");

  const organiser = await admin.context().newPage();
  await organiser.goto("contests/new");
  await organiser.getByRole("textbox", { name: "Name" }).fill("Club Cup");
  await organiser.getByRole("combobox", { name: "How many rounds" }).selectOption("1 round");
  await button(organiser, "Create the contest").click();
  await expect(organiser).toHaveURL(/\/c\//);
  await joinAs(invited, "Stinky <b>Lin</b>", organiser.url());
  await joinAs(pupil, "Wang Fang", organiser.url());
  await button(organiser, "Start round 1").click();
  await linkPair(invited);

  await admin.bringToFront();
  await openTab(admin, "Reports");
  await rowOf(admin, "The name Stinky <b>Lin</b>").getByRole("button", { name: "Manage" }).click();
  await expectAccessible(admin);
  await admin.getByRole("textbox", { name: "New name" }).fill("Visitor 7");
  await answerDialog(admin, "Rename");
  await expect(admin.getByText("Nothing has been reported.")).toBeVisible();
  await expect(invited.locator(".toast")).toHaveText(
    "An admin has changed your name to Visitor 7.",
  );
  await expect(ownTiles(invited)).toHaveCount(46);

  await clearInBursts(invited);
  await expect(ownCard(invited)).toContainText("Cleared!");
  await clearInBursts(pupil);
  await expect(pupil.locator("main")).toContainText("Visitor 7");
  await expect(pupil.locator("main")).not.toContainText("Stinky");
  await openTab(admin, "Log");
  await expect(rowOf(admin, "Renamed Stinky <b>Lin</b> to Visitor 7")).toContainText("Ms Lin");
});

test("a stranger sees only the door at every address, and a member sees each page", async ({
  page,
  server,
}) => {
  const paths = [
    "",
    "levels",
    "editor",
    "leaderboard",
    "how-to-play",
    "players/me",
    "contests/new",
    "practice",
    "quick/duel",
  ];
  const asked = new Set<string>();
  page.on("request", (request) => asked.add(request.url().split("/api/v1")[1] ?? "a file"));
  for (const path of [...paths, "console", "r/CCCCCC", "c/CCCCCC/screen"]) {
    await page.goto(`./${path}`);
    await expect(headline(page)).toHaveText(FOR_MEMBERS);
    await expect(page.getByRole("navigation")).toBeHidden();
  }
  expect([...asked]).toEqual(["a file", "/devices/restore"]);

  await page.goto("levels");
  await button(page, "I have an invitation").click();
  await page
    .getByRole("textbox", { name: "link" })
    .fill(`来玩吧：${await server.run("invite")}，快点`);
  await joinByName(page, "Ada");
  await expect(headline(page)).toHaveText("Levels");
  // A request without the token would be refused, which the browser logs as an error.
  for (const path of paths) {
    await page.goto(`./${path}`);
    await expect(headline(page)).toBeVisible();
    await expect(page.locator(".state.loading")).toHaveCount(0);
    await expect(headline(page)).not.toHaveText(FOR_MEMBERS);
  }
});

test("a run that a member sends as a link is for members, and waits behind the door", async ({
  page,
  newPlayer,
  server,
}) => {
  await page.goto(await server.run("invite"));
  await joinByName(page, "Ada");
  await page.getByRole("radio", { name: "Small" }).check();
  await button(page, "Play now").click();
  await clearInBursts(page);
  await button(page, "Send as a challenge").click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await newPlayer(CALM_PHONE);
  await friend.goto(url);
  await expect(headline(friend)).toHaveText(FOR_MEMBERS);
  await expect(friend.locator("body")).not.toContainText("Ada");
  await signOn(friend, "Bo");
  await button(friend, "Play").click();
  await expect(ownTiles(friend)).toHaveCount(48);
});

test("a member links another device, and is at the door again once removed", async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const invitation = await server.run("invite", "--uses=1");
  await page.goto(invitation);
  await joinByName(page, "Ada");
  await page.getByRole("link", { name: "Your profile" }).click();
  await button(page, "Use on another device").click();
  const link = await page.locator(".share-link input").inputValue();

  const phone = await newPlayer(CALM_PHONE);
  await phone.goto(invitation);
  await expect(phone.locator("main")).toContainText("expired, used up");
  await phone.goto(link);
  await answerDialog(phone, "That’s me");
  await expect(headline(phone)).toHaveText("Ada");
  await phone.goto(invitation);
  await expect(announcement(phone)).toHaveText("You are already a member, Ada.");

  await server.run("remove-player", (await server.run("players", "ada")).split("\t")[0] ?? "");
  await expect(phone.locator("main")).toContainText("is no longer linked to Ada");
  await button(phone, "Join the site again").click();
  await expect(headline(phone)).toHaveText(FOR_MEMBERS);
});

test.describe("on a site that admits no account by itself", () => {
  test.use({ admit: "" });

  test("a new account is told how to get in, and an invitation lets it in", async ({
    page,
    newPlayer,
    server,
    errors,
  }) => {
    errors.allow(NETWORK_ERRORS);
    await page.goto("levels");
    await signOn(page, "Outsider One");
    await expect(headline(page)).toHaveText("This account needs an invitation");
    await page.reload();
    await expect(page.locator("main")).toContainText("Ask an admin for an invitation link");
    await expectAccessible(page);
    const invitation = await server.run("invite", "--uses=2");
    await button(page, "I have an invitation").click();
    await page.getByRole("textbox", { name: "link" }).fill(invitation);
    await signOn(page, "Outsider One");
    await expect(headline(page)).toHaveText("Levels");

    // The invitation outlasts an attempt that is cancelled.
    const [second, third] = [await newPlayer(CALM_PHONE), await newPlayer(CALM_PHONE)];
    await second.goto(invitation);
    await button(second, "Sign in with School ID").click();
    await second.getByRole("link", { name: "Cancel" }).click();
    await signOn(second, "Outsider Two");
    await expect(announcement(second)).toHaveText("Signed in as Outsider Two.");

    await third.goto(invitation);
    await expect(third.locator("main")).toContainText("expired, used up");
  });

  test("an admin finds a player by their account, bans it, and lets it back after removing the player", async ({
    page,
    newPlayer,
    server,
    errors,
  }) => {
    errors.allow(NETWORK_ERRORS);
    const [admin, invitation] = [
      await newPlayer(CALM_PHONE),
      await server.run("invite", "--uses=9"),
    ];
    await page.goto(invitation);
    await signOn(page, "Bo Li");
    await expect(announcement(page)).toHaveText("Signed in as Bo Li.");
    await becomeAdmin(admin, server);
    await openTab(admin, "Players");
    const find = async (sought: string) => {
      await admin.getByRole("searchbox").fill(sought);
      await button(admin, "Find").click();
    };
    await find("bo.li@");
    for (const [act, warning] of [
      ["Suspend", "is banned too"],
      ["Remove", "stay banned"],
    ] as const) {
      await rowOf(admin, "Account: Bo Li (bo.li@school.example)").getByRole("button").click();
      await answerDialog(admin, act);
      await expect(admin.getByRole("dialog").last()).toContainText(warning);
      await answerDialog(admin, act);
      await expect(admin.locator("main")).toContainText(
        act === "Suspend" ? "Suspended" : "No player matches",
      );
    }

    const laptop = await newPlayer();
    await laptop.goto(invitation);
    await signOn(laptop, "Bo Li");
    await expect(headline(laptop)).toHaveText("This account is banned");
    const number = /number: (\w{8})/.exec(await laptop.locator("main").innerText())?.[1] ?? "none";
    await find(number);
    await expectAccessible(admin);
    await rowOf(admin, `Ban ${number}`).getByRole("button").click();
    await answerDialog(admin, "Lift the ban");
    await expect(rowOf(admin, `Ban ${number}`)).toBeHidden();
    await laptop.goto(invitation);
    await signOn(laptop, "Bo Li");
    await expect(announcement(laptop)).toHaveText("Signed in as Bo Li.");
    await openTab(admin, "Log");
    await expect(rowOf(admin, "Reinstated A former player")).toBeVisible();
  });
});

test("a suspended player who signs on at another device is told that they are suspended", async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  await page.goto("levels");
  await signOn(page, "Bo");
  await expect(headline(page)).toHaveText("Levels");
  await server.run("suspend-player", (await server.run("players", "bo")).split("\t")[0] ?? "");
  const laptop = await newPlayer();
  await laptop.goto("levels");
  await signOn(laptop, "Bo");
  await expect(headline(laptop)).toHaveText("You’re suspended");
});
