import { editorPage } from "./editor/page.ts";
import { guidePage } from "./guide/page.ts";
import { homePage } from "./home/page.ts";
import { leaderboardPage } from "./leaderboard/page.ts";
import { levelsPage } from "./levels/page.ts";
import { profilePage } from "./profile/page.ts";
import { quickMatchPage } from "./quick/page.ts";
import { replayPage } from "./replay/page.ts";
import { roomPage } from "./room/page.ts";
import type { Routes } from "./router.ts";

export const routes: Routes = {
  "/": homePage,
  "/r/:code": roomPage,
  "/leaderboard": leaderboardPage,
  "/quick/:mode": quickMatchPage,
  "/levels": levelsPage,
  "/editor": editorPage,
  "/games/:id": replayPage,
  "/players/:id": profilePage,
  "/how-to-play": guidePage,
};
