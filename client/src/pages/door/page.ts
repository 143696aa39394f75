/** The pages of those who are not in. They share a script. */

import { joinPage } from "./join.ts";
import { signOnPage } from "./sign-on.ts";
import { strangerPage } from "./stranger.ts";
import { suspendedPage } from "./suspended.ts";

export const pages = {
  stranger: strangerPage,
  suspended: suspendedPage,
  join: joinPage,
  signOn: signOnPage,
};
