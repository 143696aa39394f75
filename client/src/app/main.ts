import { restoreIdentity } from "../api/identity.ts";
import { loadLanguage } from "../base/i18n.ts";
import { resumeAwaitingRounds } from "../parts/awaited-rounds.ts";
import { showWaitsAtTheDoor } from "../parts/offline.ts";
import { keepFocus } from "../ui/keep-focus.ts";
import { holdMovedControls } from "../ui/moved-controls.ts";
import { initMusic } from "../ui/sound/music.ts";
import { shieldDoubleTaps } from "../ui/tap-shield.ts";
import { keepFresh } from "./freshness.ts";
import { followLiveChallenges } from "./live-challenges.ts";
import { keepOwnSocket } from "./own-socket.ts";
import { announceRenames } from "./rename-notice.ts";
import { startRouter } from "./router.ts";
import { pageInstead, routes } from "./routes.ts";
import { mountShell } from "./shell.ts";

/** The last of what the client needs to reach each engine. */
const isNewEnough = "HTMLDialogElement" in window && "at" in Array.prototype;

// The page comes with this notice, so that it is there in a browser that cannot even parse the script.
const notice = document.querySelector(".not-started");
const showNotice = () => notice?.classList.add("for-good");
if (isNewEnough) {
  // If the player cannot be restored now, whatever needs one tries again.
  const restored = restoreIdentity().catch(() => {});
  // The wording is fetched while the player is restored, so a first visit waits for no extra round trip.
  Promise.all([loadLanguage(), restored]).then(start, showNotice);
} else {
  showNotice();
}

function start(): void {
  initMusic();
  keepFresh();
  keepOwnSocket();
  announceRenames();
  followLiveChallenges();
  resumeAwaitingRounds();
  shieldDoubleTaps();
  holdMovedControls();
  keepFocus();
  showWaitsAtTheDoor();
  startRouter(mountShell(), routes, pageInstead);
  notice?.remove();
}
