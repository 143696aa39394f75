import { expect, test } from "./support/fixtures.ts";
import { linkPair } from "./support/play.ts";

const BUDGET_BYTES = 150 * 1024;

for (const theme of ["pets", "fruit", "crystal"]) {
  test(`a cold cache reaches a playable board within 150 KB, all from one host: ${theme}`, async ({
    page,
    server,
  }) => {
    await page.addInitScript((theme) => localStorage.setItem("lianliankan.theme", theme), theme);
    const hosts = new Set<string>();
    const sizes: Promise<number>[] = [];
    page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));
    page.on("request", (request) => {
      const { host } = new URL(request.url());
      if (!host) return;
      hosts.add(host);
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
    });

    await page.goto("/");
    await page.getByRole("button", { name: "Play now" }).click();
    await linkPair(page);

    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.info(`${theme}: ${bytes} bytes in ${sizes.length} responses, headers included`);
    expect([...hosts]).toEqual([new URL(server.url).host]);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}
