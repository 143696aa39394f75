import { knownIdentity } from "../api/identity.ts";
import { hasLostPlayer } from "../api/lost-player.ts";
import { isSuspended } from "../api/suspension.ts";
import { pageAt } from "../base/addresses.ts";
import type { Page } from "../base/navigation.ts";
import { site } from "../base/site.ts";
import { homePage } from "../pages/home/page.ts";
import { invitationPage, visitRoom } from "../pages/room/page.ts";
import { freshStartPage } from "./fresh-start.ts";
import { onDemand } from "./on-demand.ts";
import type { Routes } from "./router.ts";

/** A contest's games are played inside its page, and a page imports no other, so it is lent the room's. */
function contestPage(name: "create" | "attend" | "project") {
  return onDemand("contest", async () => {
    const { contestPages } = await import("../pages/contest/page.ts");
    return { page: contestPages(visitRoom)[name] };
  });
}

function coachPage(name: "review" | "practice") {
  return onDemand("review", async () => {
    const { pages } = await import("../pages/review/page.ts");
    return { page: pages[name] };
  });
}

function setsPage(name: "list" | "one" | "edit") {
  return onDemand("sets", async () => {
    const { pages } = await import("../pages/sets/page.ts");
    return { page: pages[name] };
  });
}

function doorPage(name: "stranger" | "suspended" | "join" | "signOn") {
  return onDemand("door", async () => {
    const { pages } = await import("../pages/door/page.ts");
    return { page: pages[name] };
  });
}

const [strangerPage, suspendedPage] = [doorPage("stranger"), doorPage("suspended")];

export function pageInstead(): Page | undefined {
  const token = knownIdentity()?.token;
  if (isSuspended(token)) return suspendedPage;
  const isWayIn = [pageAt.join, pageAt.signOn].includes(location.pathname);
  if (isWayIn) return undefined;
  if (hasLostPlayer()) return freshStartPage;
  return site.members_only && !token ? strangerPage : undefined;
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
  [pageAt.review(":id")]: coachPage("review"),
  [pageAt.practice]: coachPage("practice"),
  [pageAt.profile(":id")]: onDemand("profile", () => import("../pages/profile/page.ts")),
  [pageAt.challenge(":id")]: onDemand("challenge", () => import("../pages/challenge/page.ts")),
  [pageAt.newContest]: contestPage("create"),
  [pageAt.contest(":code")]: contestPage("attend"),
  [pageAt.bigScreen(":code")]: contestPage("project"),
  [pageAt.sets]: setsPage("list"),
  [pageAt.newSet()]: setsPage("edit"),
  [pageAt.set(":id")]: setsPage("one"),
  [pageAt.editSet(":id")]: setsPage("edit"),
  [pageAt.guide]: onDemand("guide", () => import("../pages/guide/page.ts")),
  [pageAt.join]: doorPage("join"),
  [pageAt.signOn]: doorPage("signOn"),
  [pageAt.console()]: onDemand("console", () => import("../pages/console/page.ts")),
};
