import { readFileSync } from "node:fs";
import type { Identity } from "../src/api/types.ts";
import { expect, NETWORK_ERRORS, test } from "./support/fixtures.ts";
import { winGame } from "./support/runs.ts";

test("the manual's feed reader gets what it missed while a proxy answered 502", async ({
  page,
  server,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  errors.allow(/ERR_INCOMPLETE_CHUNKED_ENCODING/);
  const example =
    /```js\n([^`]*(?:`[^`]+)*)```/.exec(readFileSync("../docs/feed.md", "utf8"))?.[1] ?? "";
  await page.goto("/how-to-play");
  const opened = page.waitForResponse(/feed/);
  await page.evaluate(`window.seen = []; window.show = ({ type }) => seen.push(type);
    ${example.replace("https://game.example.com", server.url)}`);
  await opened;
  const ada = await server.api<Identity>("/players", { body: { name: "Ada" } });

  await page.route(/feed/, (route) => route.fulfill({ status: 502 }));
  const refused = page.waitForResponse((response) => response.status() === 502);
  await server.restart();
  await refused;
  await winGame(page, server, ada);
  await page.unroute(/feed/);
  await expect.poll(() => page.evaluate("seen")).toEqual(["record"]);
});
