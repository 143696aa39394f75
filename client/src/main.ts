import { startRouter } from "./router.ts";
import { routes } from "./routes.ts";
import { mountShell } from "./shell/shell.ts";
import { initMusic } from "./sound/music.ts";

initMusic();
startRouter(mountShell(), routes);
