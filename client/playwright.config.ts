import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    screenshot: "only-on-failure",
  },
});
