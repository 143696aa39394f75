import { t } from "../../base/i18n.ts";
import type { LiveContest } from "./live.ts";

/** How far the running round has got, or how busy the arena is. */
export function progressOf({ contest, screen, isArena }: LiveContest): string {
  if (contest.ending) return t("contest-counting");
  if (!screen) return "";
  return isArena
    ? t("contest-duelling", { count: screen.seated })
    : t("contest-finished-of", { finished: screen.finished, total: screen.seated });
}
