import { pageAt } from "../base/addresses.ts";
import { homePage } from "../pages/home/page.ts";
import { invitationPage, visitRoom } from "../pages/room/page.ts";
import { onDemand } from "./on-demand.ts";
import type { Routes } from "./router.ts";

/** A contest's games are played inside its page, and a page imports no other, so it is lent the room's. */
function contestPage(name: "create" | "attend" | "project") {
  return onDemand("contest", async () => {
    const { contestPages } = await import("../pages/contest/page.ts");
    return { page: contestPages(visitRoom)[name] };
  });
}

/** A first game needs the first two. The others are fetched when they are opened. */
export const routes: Routes = {
  [pageAt.home]: homePage,
  [pageAt.room(":code")]: invitationPage,
  [pageAt.quickMatch(":mode")]: onDemand("quick", () => import("../pages/quick/page.ts")),
  [pageAt.leaderboard()]: onDemand("leaderboard", () => import("../pages/leaderboard/page.ts")),
  [pageAt.levels]: onDemand("levels", () => import("../pages/levels/page.ts")),
  [pageAt.editor]: onDemand("editor", () => import("../pages/editor/page.ts")),
  [pageAt.replay(":id")]: onDemand("replay", () => import("../pages/replay/page.ts")),
  [pageAt.profile(":id")]: onDemand("profile", () => import("../pages/profile/page.ts")),
  [pageAt.challenge(":id")]: onDemand("challenge", () => import("../pages/challenge/page.ts")),
  [pageAt.newContest]: contestPage("create"),
  [pageAt.contest(":code")]: contestPage("attend"),
  [pageAt.bigScreen(":code")]: contestPage("project"),
  [pageAt.guide]: onDemand("guide", () => import("../pages/guide/page.ts")),
};
