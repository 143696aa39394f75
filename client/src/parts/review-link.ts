import { pageAt } from "../base/addresses.ts";
import { defineText } from "../base/i18n.ts";
import { link } from "../ui/buttons.ts";

export const reviewText = defineText({ review: { en: "Review", zh: "复盘" } });

/** The way from a result or a replay to its review. */
export function reviewLink(game: string, look?: string): HTMLAnchorElement {
  return link("chart", reviewText.review, pageAt.review(game), look);
}
