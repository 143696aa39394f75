import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { hostContest, joinAs } from "./support/contest.ts";
import { expect, expectAccessible, NETWORK_ERRORS, SHORT_PHONE, test } from "./support/fixtures.ts";
import { doubleTap } from "./support/habits.ts";
import { ownTiles } from "./support/play.ts";
import { button, headline, signIn } from "./support/room.ts";
import type { Server } from "./support/server.ts";
import { clearWords, FRUIT, makeHomework, makeSet, readWords, wordTile } from "./support/sets.ts";

const CHINESE = { ...SHORT_PHONE, locale: "zh-CN", reducedMotion: "reduce" } as const;

test.use(SHORT_PHONE);

async function setHomework(page: Page, server: Server): Promise<string> {
  const teacher = await signIn(page, server, "Ms Lin");
  const { id: set } = await makeSet(server, FRUIT, teacher);
  const { url } = await makeHomework(server, set, teacher);
  await page.goto(url);
  return url;
}

async function join(
  page: Page,
  name: string,
  [label, action] = ["Your name", "Join"],
): Promise<void> {
  await page.getByRole("textbox", { name: label }).fill(name);
  await page.getByRole("button", { name: action, exact: true }).tap();
}

async function confuse(page: Page, word: string, meaning: string): Promise<void> {
  await expect(ownTiles(page)).toHaveCount(12);
  await readWords(page, FRUIT);
  for (const text of [word, meaning]) await wordTile(page, text).tap();
  await expect(page.locator(".tile:is(.pending, .selected)")).toHaveCount(0);
}

test("a teacher and three pupils do homework on phones, in Chinese, across a restart", async ({
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const teacher = await newPlayer(CHINESE);
  await teacher.goto("/sets/new");
  await teacher.locator("textarea").fill(FRUIT.map((pair) => pair.join(" ")).join("\n"));
  await expect(teacher.locator(".set-rows li")).toHaveCount(6);
  await button(teacher, "保存").tap();
  await teacher.getByRole("link", { name: "布置成作业" }).tap();
  await button(teacher, "创建作业").tap();
  const link = await teacher.locator(".share-link input").inputValue();
  await expectAccessible(teacher);

  const [ming, hong, gang] = [
    await newPlayer(CHINESE),
    await newPlayer(CHINESE),
    await newPlayer(CHINESE),
  ];
  for (const [pupil, name] of [
    [ming, "小明"],
    [hong, "小红"],
    [gang, "小刚"],
  ] as const) {
    await pupil.goto(link);
    await join(pupil, name, ["你的昵称", "加入"]);
    await expect(pupil.getByRole("heading", { name: "已学会 0 / 6" })).toBeVisible();
  }
  await ming.getByText("看看词表").tap();
  await expect(ming.locator(".pair-list li")).toHaveCount(6);
  await expectAccessible(ming);
  await doubleTap(button(ming, "开始"), 60);
  await clearWords(ming, FRUIT);
  await expect(ming.getByRole("heading", { name: "作业完成！" })).toBeVisible();

  await button(hong, "开始").tap();
  await confuse(hong, "pear", "桃子");
  await expectAccessible(hong);
  await server.restart();
  await hong.reload();
  await button(hong, /^继续$/).tap();
  await clearWords(hong, FRUIT);
  await expect(hong.getByRole("heading", { name: "已学会 4 / 6" })).toBeVisible();
  await expect(hong.locator(".pair-list li")).toHaveText([/pear/, /peach/]);

  await expect(teacher.locator(".report-counts li")).toHaveText([
    "1已完成",
    "1进行中",
    "1还没开始",
  ]);
  await expect(teacher.locator(".report-chart li")).toHaveText([
    /pear 梨/,
    /peach 桃子/,
    /pear ≠ 桃子× 1/,
  ]);
  await expectAccessible(teacher);
  await button(teacher, /小红/).tap();
  await expect(teacher.getByRole("dialog")).toContainText("pear ≠ 桃子");
  await teacher.keyboard.press("Escape");
  const download = teacher.waitForEvent("download");
  await button(teacher, "下载报告").tap();
  expect(await readFile(await (await download).path(), "utf8")).toContain('"小红","进行中",4,1');

  await teacher.getByRole("link", { name: "和这个班再来一次" }).tap();
  await teacher.getByRole("textbox", { name: "名称" }).fill("第二课");
  await button(teacher, "创建作业").tap();
  await expect(teacher.locator(".report-counts li").last()).toHaveText("3还没打开");
  await gang.goto("/");
  await gang.getByRole("link", { name: /第二课/ }).tap();
  await expect(teacher.locator(".report-counts li").last()).toHaveText("2还没打开");
  await teacher.goto(link);
  await button(teacher, "用错词新建词表").tap();
  await expect(teacher.locator(".pair-list li")).toHaveText([/pear/, /peach/]);
});

test("pupils take turns on one tablet, and a teacher's code brings one of them back elsewhere", async ({
  page: teacher,
  newPlayer,
  server,
}) => {
  const url = await setHomework(teacher, server);
  const tablet = await newPlayer(SHORT_PHONE);
  await tablet.goto(url);
  await join(tablet, "Ada");
  await button(tablet, "Start").tap();
  await confuse(tablet, "apple", "梨");
  await clearWords(tablet, FRUIT);
  await button(tablet, "Another pupil’s turn").tap();
  await button(tablet, "A new pupil").tap();
  await join(tablet, "Bo");
  await expect(tablet.getByRole("heading", { name: "Learnt 0 of 6" })).toBeVisible();
  await button(tablet, "Start").tap();
  await button(tablet, "Menu").tap();
  await button(tablet, "Stop for now").tap();
  await button(tablet, "Another pupil’s turn").tap();
  await button(tablet, /^.?Ada.?$/).tap();
  await expect(tablet.getByRole("heading", { name: "Learnt 4 of 6" })).toBeVisible();

  await expect(teacher.locator(".report-counts b")).toHaveText(["0", "2", "0"]);
  await button(teacher, /Ada/).tap();
  await button(teacher, "Give a code").tap();
  const code = String(await teacher.locator(".secret-code").textContent());
  const phone = await newPlayer(SHORT_PHONE);
  await phone.goto("/");
  await phone.getByRole("textbox", { name: "Code or link" }).fill(`老师：${code.toLowerCase()}`);
  await phone.keyboard.press("Enter");
  const dialog = phone.getByRole("dialog");
  await expect(dialog.getByRole("textbox", { name: "Your name" })).toBeEmpty();
  await dialog.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await dialog.getByRole("button", { name: "Continue" }).tap();
  await expect(phone.getByRole("heading", { name: "Learnt 4 of 6" })).toBeVisible();

  await button(phone, "Continue in another browser").tap();
  const browser = await newPlayer(SHORT_PHONE);
  await browser.goto(await phone.locator(".share-link input").inputValue());
  await button(browser, "That’s me").tap();
  await expect(browser.getByRole("heading", { name: "Learnt 4 of 6" })).toBeVisible();
});

test("a teacher closes homework, opens it again and deletes it", async ({
  page: teacher,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const pupil = await newPlayer(SHORT_PHONE);
  await pupil.goto(await setHomework(teacher, server));
  await join(pupil, "Ada");
  const confirm = async (name: string) => {
    await button(teacher, name).tap();
    await teacher.getByRole("dialog").getByRole("button", { name }).tap();
  };
  await expect(button(pupil, "Start")).toBeVisible();
  await expect(button(teacher, /Ada/)).toBeVisible();
  await confirm("Close it now");
  await expect(button(pupil, "Practise")).toBeVisible();
  await expect(button(teacher, "Close it now")).toBeHidden();
  await button(teacher, "Change the due date").tap();
  await button(teacher, "Save").tap();
  await expect(button(pupil, "Start")).toBeVisible();
  await expect(button(teacher, "Close it now")).toBeVisible();
  await confirm("Delete the homework");
  await expect(headline(pupil)).toContainText("contest");
});

test("between rounds, the big screen shows the most missed words", async ({
  page,
  newPlayer,
  server,
}) => {
  const { id: set } = await makeSet(server, FRUIT);
  const contest = await hostContest(server, { set });
  const screen = await newPlayer({ viewport: { width: 1280, height: 720 }, isMobile: false });
  await screen.goto(`${contest.url}/screen`);
  await joinAs(page, "Ada", contest.url);
  await contest.step("start");
  await confuse(page, "apple", "梨");
  await clearWords(page, FRUIT);
  await expect(screen.locator(".hall-missed li")).toHaveText([/apple苹果/, /pear梨/]);
});
