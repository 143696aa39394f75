import type { LiveContest } from "./live.ts";
import { t } from "./text.ts";

/** How far the running round has got, or how busy the arena is. */
export function progressOf({ contest, screen, isArena }: LiveContest): string {
  if (contest.ending) return t.counting;
  if (!screen) return "";
  return isArena ? t.duelling(screen.seated) : t.finishedOf(screen.finished, screen.seated);
}
