import { homePage } from "./home/page.ts";
import { leaderboardPage } from "./leaderboard/page.ts";
import { quickMatchPage } from "./quick/page.ts";
import type { Routes } from "./router.ts";

export const routes: Routes = {
  "/": homePage,
  "/leaderboard": leaderboardPage,
  "/quick/:mode": quickMatchPage,
};
