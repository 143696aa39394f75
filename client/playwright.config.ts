import { defineConfig } from "@playwright/test";

const ENGINES = ["chromium", "firefox", "webkit"] as const;
const IN_EVERY_ENGINE = "tests/engines/*.spec.ts";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  // Each test has its own server, and spends much of its time waiting on a game's clock.
  workers: 2,
  reporter: "list",
  // Tests wait for events, so long limits cost nothing and let a busy machine pass.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "features", testIgnore: IN_EVERY_ENGINE },
    ...ENGINES.map((name) => ({
      name,
      testMatch: IN_EVERY_ENGINE,
      use: { browserName: name },
      // A large board is dealt over dozens of frames, which a busy machine draws slowly.
      expect: { timeout: 90_000 },
    })),
  ],
});
