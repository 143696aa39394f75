import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// A bot's item can spoil a pose, which is then tried again.
export default defineConfig(tests, { testDir: ".", testMatch: "readme.ts", retries: 2 });
