/** A contest's three pages, in one script: what two scripts share would weigh on every first game. */

import { pageAt } from "../../base/addresses.ts";
import type { Page } from "../../base/navigation.ts";
import { attendPage } from "./attend.ts";
import { createPage } from "./create/page.ts";
import { followContest } from "./follow.ts";
import { homeworkPage } from "./homework/page.ts";
import type { VisitRoom } from "./player/games.ts";
import { bigScreen } from "./screen/page.ts";

export function contestPages(visitRoom: VisitRoom): Record<"create" | "attend" | "project", Page> {
  return {
    create: createPage,
    attend: followContest({
      address: pageAt.contest,
      watch: false,
      view: (live, signal) =>
        (live.isHomework ? homeworkPage : attendPage)(live, visitRoom, signal),
    }),
    project: followContest({ address: pageAt.bigScreen, watch: true, view: bigScreen }),
  };
}
