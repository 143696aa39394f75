import { startRouter } from "./router.ts";
import { routes } from "./routes.ts";
import { mountShell } from "./shell/shell.ts";
import { initMusic } from "./sound/music.ts";

/** The last of what the client needs to reach each engine. */
const isNewEnough = "HTMLDialogElement" in window && "at" in Array.prototype;

// The page comes with this notice, so that it is there in a browser that cannot even parse the script.
const notice = document.querySelector(".not-started");
if (isNewEnough) {
  initMusic();
  startRouter(mountShell(), routes);
  notice?.remove();
} else notice?.classList.add("for-good");
