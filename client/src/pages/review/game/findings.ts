/** What the review found, each in a title and a sentence. */

import type { Jam, SeatReview, Stall } from "../../../api/types.ts";
import type { IconName } from "../../../ui/icons.ts";
import { shapeOf } from "../kinds.ts";
import { seconds } from "../text.ts";
import { addressOf, type Study } from "./study.ts";
import { t } from "./text.ts";

export interface Finding {
  icon: IconName;
  title: string;
  detail: string;
  /** Of its position, if it has one. */
  href?: string;
}

export function ofStall(study: Study, seat: SeatReview, stall: Stall): Finding {
  const { link, wait_ms, stood_ms, hinted, available, open } = stall;
  const sentences = [
    open[0] && t.wereOpen(available, shapeOf(open[0])),
    hinted && t.hinted,
    seconds(stood_ms) !== seconds(wait_ms) && t.changed(seconds(stood_ms)),
  ];
  const wait = seconds(wait_ms);
  return {
    icon: "clock",
    title: link === seat.links.length ? t.stuckAtEnd(wait) : t.stuckBefore(wait, link + 1),
    detail: sentences.filter(Boolean).join(t.space),
    href: addressOf(study, seat, { stall: link }),
  };
}

export function ofJam(study: Study, seat: SeatReview, jam: Jam): Finding {
  const [first, last] = [jam.link + 1, jam.last_link + 1];
  switch (jam.verdict) {
    case "found": {
      const href = addressOf(study, seat, { jam: jam.link });
      return { icon: "warning", title: t.jammed(first), detail: t.jammedDetail, href };
    }
    case "untraced":
      return { icon: "help", title: t.untraced, detail: t.untracedDetail(t.links(first, last)) };
    case "unknown":
      return { icon: "help", title: t.unknown, detail: t.unknownDetail(t.links(first, last)) };
    case "inherited": {
      const detail = study.game.settings.items ? t.byItemOrDeal : t.byDeal;
      return { icon: "obstacle", title: t.inherited(first), detail };
    }
  }
}

export function noJam(): Finding {
  return { icon: "check", title: t.noJam, detail: t.noJamDetail };
}

export function noStall(): Finding {
  return { icon: "check", title: t.noStall, detail: t.noStallDetail };
}
