/** The coach's two pages, in one script: what two scripts share would weigh on every first game. */

import { reviewPage } from "./game/page.ts";
import { practicePage } from "./practice/page.ts";

export const pages = { review: reviewPage, practice: practicePage };
