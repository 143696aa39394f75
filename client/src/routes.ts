import { editorPage } from "./editor/page.ts";
import { guidePage } from "./guide/page.ts";
import { homePage } from "./home/page.ts";
import { leaderboardPage } from "./leaderboard/page.ts";
import { levelsPage } from "./levels/page.ts";
import { profilePage } from "./profile/page.ts";
import { quickMatchPage } from "./quick/page.ts";
import { replayPage } from "./replay/page.ts";
import { roomPage } from "./room/page.ts";
import { navigate, type Page, type Routes } from "./router.ts";

/** Chat apps often take the punctuation or the words after a link for a part of it. */
const invitationPage: Page = (context) => {
  const code = /^[a-z\d]{6}(?=[^a-z\d])/i.exec(context.params.code ?? "")?.[0];
  return code ? navigate(`/r/${code}`, { replace: true }) : roomPage(context);
};

export const routes: Routes = {
  "/": homePage,
  "/r/:code": invitationPage,
  "/leaderboard": leaderboardPage,
  "/quick/:mode": quickMatchPage,
  "/levels": levelsPage,
  "/editor": editorPage,
  "/games/:id": replayPage,
  "/players/:id": profilePage,
  "/how-to-play": guidePage,
};
