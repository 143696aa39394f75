/** Features that are tested apart elsewhere, and here together. */

import { readFile } from "node:fs/promises";
import type { Identity } from "../src/api/types.ts";
import { joinByName } from "./support/console.ts";
import { hostContest, joinAs, ownCard } from "./support/contest.ts";
import { expect, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { clearInBursts, ownTiles } from "./support/play.ts";
import { addBot, button, headline, signIn } from "./support/room.ts";
import {
  AWKWARD,
  clearWords,
  FRUIT,
  linkWords,
  makePhotoSet,
  makeSet,
  readWords,
} from "./support/sets.ts";
import { test as atSchool, signOn } from "./support/sign-on.ts";

const CALM = { ...SHORT_PHONE, reducedMotion: "reduce" } as const;

test.use(CALM);
atSchool.use(CALM);

test("a team races on a photo set, and both partners see its photos", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  const { url } = await makePhotoSet(server, 8, await signIn(ada, server, "Ada"));
  await ada.goto(url);
  await button(ada, "With 2–6 friends").click();
  await ada.getByRole("radio", { name: "2 teams" }).check();
  await ada.getByRole("radio", { name: "3", exact: true }).check();
  await button(ada, "Start").click();
  await button(ada, "Pink team").click();
  const bo = await newPlayer(CALM);
  await bo.goto(ada.url());
  await button(bo, "Pink team").click();
  await expect(ada.locator('.lobby-seats > li[data-team="0"]')).toHaveCount(2);
  await addBot(ada, "Easy");
  for (const page of [ada, bo]) await button(page, "I’m ready").click();

  for (const page of [ada, bo]) {
    const loaded = () =>
      ownTiles(page)
        .locator("img[src*='/images/']")
        .evaluateAll((images: HTMLImageElement[]) =>
          images.filter(({ naturalWidth }) => naturalWidth > 0).map(({ src }) => src),
        );
    await expect.poll(loaded).toHaveLength(48);
    expect(new Set(await loaded()).size).toBe(8);
  }
  await clearInBursts(bo);
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText("Your team wins!");
});

test("words fall and earn items in a race, and the form takes special tiles away for them", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  await makeSet(server, AWKWARD, await signIn(ada, server, "Ada"));
  const { id } = await makeSet(server, FRUIT);
  await ada.goto(`/sets/${id}`);
  await button(ada, "With 2–6 friends").click();
  const tiles = ada.getByRole("combobox", { name: "Tiles" });
  const specials = ada.getByRole("switch", { name: /^Special tiles/ });
  await expect(tiles).toHaveValue(id);
  await tiles.selectOption("");
  await specials.check();
  await tiles.selectOption({ index: 2 });
  await expect(specials).toHaveCount(0);
  await ada.getByRole("radio", { name: "12 pairs" }).check();
  await ada.getByRole("combobox", { name: "Gravity" }).selectOption("down");
  await ada.getByRole("switch", { name: "Items" }).check();
  await button(ada, "Start").click();
  await button(ada, "I’m ready").click();
  const bo = await newPlayer(CALM);
  await bo.goto(ada.url());
  await button(bo, "I’m ready").click();
  await expect(ownTiles(ada)).toHaveCount(24);
  await expect(ada.locator(".special")).toHaveCount(0);
  const silhouette = ada.locator(".seat-miniature .tile").first();
  await expect(silhouette).toBeVisible();
  await expect(silhouette).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  const item = ada.locator(".item:enabled").first();
  while (!(await item.count())) await linkWords(ada, AWKWARD);
  const { tiles: left, rows } = await readWords(ada, AWKWARD);
  const floating = left.filter(
    ({ column, row }) =>
      row < rows - 1 && !left.some((below) => below.column === column && below.row === row + 1),
  );
  expect(floating).toEqual([]);
  // Bo's links keep him from idling out, and free the four cells that an obstacle needs.
  await linkWords(bo, AWKWARD);
  await linkWords(bo, AWKWARD);
  await item.click();
  await expect(item).toHaveCount(0);
  // The item is a random one. A reload shows the board with its effect, whatever that is.
  await ada.reload();
  await clearWords(ada, AWKWARD);
  await expect(headline(ada)).toHaveText("You win!");
});

atSchool(
  "a member does homework under a sub-path, and is offered no way to become a new pupil",
  async ({ page: teacher, newPlayer, server, site }) => {
    await teacher.goto(await server.run("invite"));
    await joinByName(teacher, "Ms Lin");
    await teacher.getByRole("link", { name: "Words and photos" }).click();
    await teacher.getByRole("link", { name: "New word list" }).click();
    await teacher.locator("textarea").fill(FRUIT.map((pair) => pair.join("\t")).join("\n"));
    await expect(teacher.locator(".set-rows li")).toHaveCount(6);
    await button(teacher, "Save").click();
    await teacher.getByRole("link", { name: "Give it as homework" }).click();
    await button(teacher, "Create the homework").click();
    await teacher.waitForURL(/\/c\//);
    const link = await teacher.locator(".share-link input").inputValue();
    expect(link).toMatch(new RegExp(`^${site}c/\\w{6}$`));

    const pupil = await newPlayer(CALM);
    await pupil.goto(link);
    await expect(headline(pupil)).toHaveText("This site is for members");
    await signOn(pupil, "Wang Fang");
    await button(pupil, /^Join$/).click();
    await button(pupil, "Start").click();
    await clearWords(pupil, FRUIT);
    await expect(pupil.getByRole("heading", { name: "Done!" })).toBeVisible();
    await expect(teacher.locator(".report-counts b")).toHaveText(["1", "0", "0"]);
    const download = teacher.waitForEvent("download");
    await button(teacher, "Download").click();
    expect(await readFile(await (await download).path(), "utf8")).toContain('"Wang Fang","done",6');

    // Only an invitation or a sign-on makes a player here.
    await expect(button(pupil, "Continue in another browser")).toBeVisible();
    await expect(button(pupil, "Another pupil’s turn")).toBeHidden();
    await button(teacher, /Wang Fang/).click();
    await button(teacher, "Give a code").click();
    const code = await teacher.locator(".secret-code").textContent();
    await pupil.goto("about:blank");
    await pupil.goto(`${link}#pupil=${code}`);
    await expect(pupil.getByRole("dialog", { name: "Get your progress back" })).toBeVisible();
    await expect(button(pupil, /^I am not/)).toHaveCount(0);
  },
);

test("the name of new homework follows its set, until the teacher types another", async ({
  page,
  server,
}) => {
  const teacher = await signIn(page, server, "Mr Wu");
  const { id, name: setName } = await makeSet(server, FRUIT, teacher);
  await page.goto(`/contests/new?format=homework&set=${id}`);
  const name = page.getByRole("textbox", { name: "Name" });
  const tiles = page.getByRole("combobox", { name: "Tiles" });
  await expect(name).toHaveValue(setName);
  await tiles.selectOption({ index: 2 });
  await expect(name).toHaveValue(await tiles.locator("option:checked").innerText());
  await name.fill("Week 2");
  await tiles.selectOption(id);
  await expect(name).toHaveValue("Week 2");
});

test("a contest outlasts the owner of its set: the running round keeps the words, and the next has pictures", async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  // Requests for the set's name and for the report on its words are refused.
  errors.allow(NETWORK_ERRORS);
  const owner = await server.api<Identity>("/players", { body: { name: "Mr Wu" } });
  const { id: set } = await makeSet(server, FRUIT, owner);
  const organiser = await newPlayer(CALM);
  const contest = await hostContest(server, { set, rounds: 2 }, organiser);
  await organiser.goto(contest.url);
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await expect(ownTiles(page).locator(".word")).toHaveCount(12);

  await server.api("/players/me", { token: owner.token, method: "DELETE" });
  await page.reload();
  await expect(ownTiles(page).locator(".word")).toHaveCount(12);
  await clearWords(page, FRUIT);
  await expect(ownCard(page)).toContainText("Round 1: No. 1");
  await button(organiser, "Start round 2").click();
  await expect(ownTiles(page).locator(".face")).toHaveCount(12);
  await clearInBursts(page);
  await expect(ownCard(page)).toContainText("2 points");
  await expect(organiser.locator(".report")).toContainText("The set of words has been erased.");
  await expect(button(organiser, "Download the report")).toBeHidden();
});
