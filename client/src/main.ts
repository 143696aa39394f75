import { startRouter } from "./router.ts";
import { routes } from "./routes.ts";
import { mountShell } from "./shell/shell.ts";

startRouter(mountShell(), routes);
