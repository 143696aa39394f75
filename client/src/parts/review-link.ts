import { pageAt } from "../base/addresses.ts";
import { t } from "../base/i18n.ts";
import { link } from "../ui/buttons.ts";

/** The way from a result or a replay to its review. */
export function reviewLink(game: string, look?: string): HTMLAnchorElement {
  return link("chart", t("review-link"), pageAt.review(game), look);
}
