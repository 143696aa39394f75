/** What the review found, each in a title and a sentence. */

import type { Jam, SeatReview, Stall } from "../../../api/types.ts";
import { paragraph, t } from "../../../base/i18n.ts";
import type { IconName } from "../../../ui/icons.ts";
import { shapeOf } from "../kinds.ts";
import { seconds } from "../text.ts";
import { addressOf, type Study } from "./study.ts";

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
    open[0] && t("review-were-open", { open: available, shape: shapeOf(open[0]) }),
    hinted && t("review-hinted"),
    seconds(stood_ms) !== seconds(wait_ms) && t("review-changed", { stood: seconds(stood_ms) }),
  ];
  const wait = seconds(wait_ms);
  return {
    icon: "clock",
    title:
      link === seat.links.length
        ? t("review-stuck-at-end", { wait })
        : t("review-stuck-before", { wait, link: link + 1 }),
    detail: paragraph(sentences),
    href: addressOf(study, seat, { stall: link }),
  };
}

export function ofJam(study: Study, seat: SeatReview, jam: Jam): Finding {
  const [first, last] = [jam.link + 1, jam.last_link + 1];
  const links = { first, last, count: last - first + 1 };
  switch (jam.verdict) {
    case "found": {
      const href = addressOf(study, seat, { jam: jam.link });
      return {
        icon: "warning",
        title: t("review-jammed", { link: first }),
        detail: t("review-jammed-detail"),
        href,
      };
    }
    case "untraced":
      return {
        icon: "help",
        title: t("review-untraced"),
        detail: t("review-untraced-detail", links),
      };
    case "unknown":
      return {
        icon: "help",
        title: t("review-unknown"),
        detail: t("review-unknown-detail", links),
      };
    case "inherited": {
      const detail = study.game.settings.items ? t("review-by-item-or-deal") : t("review-by-deal");
      return { icon: "obstacle", title: t("review-inherited", { link: first }), detail };
    }
  }
}

export function noJam(): Finding {
  return { icon: "check", title: t("review-no-jam"), detail: t("review-no-jam-detail") };
}

export function noStall(): Finding {
  return { icon: "check", title: t("review-no-stall"), detail: t("review-no-stall-detail") };
}
