import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { linkPair } from "./support/play.ts";
import { THEMES } from "./support/themes.ts";

const BUDGET_BYTES = 150 * 1024;

const CODES = readdirSync(new URL("../locales", import.meta.url))
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => basename(file, ".ftl"));
/** Every language with the heaviest theme, and the other themes in English. */
const VISITS = [
  ...CODES.map((language) => ({ theme: "pets", language })),
  ...THEMES.filter((theme) => theme !== "pets").map((theme) => ({ theme, language: "en" })),
];

for (const { theme, language } of VISITS) {
  test(`a cold cache reaches a playable board within 150 KB, all from one host: ${theme}, ${language}`, async ({
    page,
    server,
  }) => {
    await page.addInitScript((theme) => localStorage.setItem("lianliankan.theme", theme), theme);
    await page.addInitScript(
      (code) => localStorage.setItem("lianliankan.language", code),
      language,
    );
    const hosts = new Set<string>();
    const files = new Set<string>();
    const sizes: Promise<number>[] = [];
    page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
    page.on("request", (request) => {
      const { host, pathname } = new URL(request.url());
      if (!host) return;
      hosts.add(host);
      files.add(basename(pathname));
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });

    await page.goto("/");
    await page.locator(".hero-actions .button.primary").click();
    await linkPair(page);

    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.info(
      `${theme}, ${language}: ${bytes} bytes in ${sizes.length} responses, headers included`,
    );
    expect([...hosts]).toEqual([new URL(server.url).host]);
    expect(THEMES.filter((name) => files.has(`${name}.svg`))).toEqual([theme]);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
