/** How the items of a race are shown. What they do is the server's business. */

import type { Item } from "../api/types.ts";
import type { IconName } from "../ui/icons.ts";

export const ITEM_ICONS: Record<Item, IconName> = {
  compass: "compass",
  shuffle: "shuffle",
  bomb: "bomb",
  mirror: "mirror",
  fog: "fog",
  freeze: "snow",
  obstacle: "obstacle",
};
