import type { NewCode, RoomInfo } from "../src/api/types.ts";
import { readCode } from "../src/parts/codes/read.ts";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { button, headline, signIn } from "./support/room.ts";

test("a code's kind is told from its form, in a link, in a message or bare", () => {
  const [link, recovery, invitation] = [
    "K7M2X-Q9CDF",
    "K7M2-XQ9C-DFGH-JKMP-QRTV-WXY2",
    "K7M2X-Q9CDF-GHJKM-PQRTV",
  ];
  for (const [typed, kind, code] of [
    [link.toLowerCase(), "device", link],
    [`My code is ${link}, hurry`, "device", link],
    [`https://game.example/c/CDFGHJ#code=${link}`, "device", link],
    [recovery.replaceAll("-", " "), "device", recovery],
    [`恢复码：${recovery}。`, "device", recovery],
    [`https://game.example/join#admin=${invitation}快来`, "invitation", invitation],
    [invitation, "invitation", invitation],
  ] as const)
    expect(readCode(typed, "room"), typed).toEqual({ kind, code: code.replaceAll("-", "") });
});

test("every kind of code works in every box, and a spent invitation asks for no name", async ({
  page,
  newPlayer,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const { token } = await signIn(await newPlayer(), server, "Ada");
  const { code } = await server.api<NewCode>("/players/me/link-codes", { token, body: {} });
  const enter = async (typed: string) => {
    await page.getByRole("textbox", { name: /code/i }).fill(typed);
    await page.keyboard.press("Enter");
  };
  const invitation = /#invitation=(\S+)/.exec(await server.run("invite"))?.[1] ?? "";
  await page.goto("/");
  await enter(invitation);
  await expect(headline(page)).toContainText("invited");
  await server.api("/players", { body: { name: "Bo", invitation } });
  await page.reload();
  await expect(headline(page)).toHaveText("This link doesn’t work");
  await expect(page.getByRole("textbox")).toHaveCount(0);

  await page.goto("/");
  await enter(code);
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(headline(page)).toHaveText("Ada");

  const room = await server.api<RoomInfo>("/rooms", { token, body: { mode: "duel" } });
  await button(page, "Enter a code").click();
  await enter(room.code.toLowerCase());
  await expect(page).toHaveURL(room.url);
});
